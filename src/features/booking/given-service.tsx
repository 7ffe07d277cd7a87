import { useText } from '../../blocks/booking-draft/booking-text';
import { priceOf } from '../../blocks/booking-draft/selection';
import { ServicePhoto } from '../../blocks/booking-draft/service-photo';
import { usePriceTag } from '../../blocks/booking-draft/use-price-tag';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { useFormat } from '../../runtime/format';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';

/** The service that the visitor came for, shown while they say where. */
export function GivenService() {
  const t = useText();
  const format = useFormat();
  const priceTag = usePriceTag((price) => t('services.from', { price }));
  const { given, kind, kinds, changeVisit } = useSelection();
  if (!given) return null;

  const prices = (kind ? [kind] : kinds).flatMap((each) => priceOf(given, each) ?? []);
  return (
    <Card padded css={{ background: '$wash', borderColor: 'transparent' }}>
      <Stack gap={1}>
        <Row spread top wraps={!!given.unit || given.priceFrom} css={{ rowGap: 0 }}>
          <Text strong>{format.text(given.name)}</Text>
          <Text strong figures>
            {priceTag(given, prices)}
          </Text>
        </Row>
        <Row spread top>
          <Hint>{format.text(given.description)}</Hint>
          <ServicePhoto service={given} css={{ width: 64, height: 64 }} />
        </Row>
        <Row spread>
          <Text size="small">{t('services.minutes', { minutes: given.duration })}</Text>
          <Button look="link" onClick={() => changeVisit({ givenServiceId: undefined, lines: [] })}>
            {t('services.another')}
          </Button>
        </Row>
      </Stack>
    </Card>
  );
}
