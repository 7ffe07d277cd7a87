import { useEffect, useState } from 'react';
import { styled } from '../../../styles/stitches';
import { ServicePhoto } from '../../blocks/booking-draft/service-photo';
import { usePriceTag } from '../../blocks/booking-draft/use-price-tag';
import type { Service } from '../../contract/widget';
import { useHost, useWidget, useWidgetState } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { Button } from '../../ui/button';
import { CardButton, pickPart } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { useText } from './text';
import { useHandOver } from './use-hand-over';

const PAGE = 24;

const Grid = styled('ul', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(240px, 100%), 1fr))',
  gap: '$4',
  li: { display: 'flex' },
  button: { flexDirection: 'column', alignItems: 'stretch', gap: 0, padding: 0, overflow: 'hidden' },
});

const photo = { width: '100%', aspectRatio: '3 / 2', borderRadius: 0 };

/** What `wellness-services` shows. */
export function ServiceMenu() {
  const t = useText();
  const format = useFormat();
  const priceTag = usePriceTag((price) => t('from', { price }));
  const handOver = useHandOver();
  const { element, categoryId } = useHost();
  const { business, categories, services } = useWidget();
  const lines = useWidgetState(({ draft }) => draft.lines);
  const [limit, setLimit] = useState(PAGE);
  const known = categories.map(({ id }) => id);
  const isKnown = !!categoryId && known.includes(categoryId);
  const menu = (isKnown ? [categoryId] : known).flatMap((id) =>
    services.filter((each) => each.categoryId === id),
  );

  const mistake =
    categoryId && !isKnown && `category-id="${categoryId}" is not valid. Use one of: ${known.join(', ')}.`;
  useEffect(() => {
    if (mistake) console.error(`<${element.localName}>: ${mistake}`);
  }, [element, mistake]);

  const priceOf = (service: Service) =>
    priceTag(
      service,
      [service.facilityPrice, service.mobilePrice].filter((price) => price !== null),
    );

  if (menu.length === 0 || business.status === 'inactive')
    return <Notice>{t('nothing', { phone: business.phone })}</Notice>;

  return (
    <Stack>
      <Grid>
        {menu.slice(0, limit).map((service) => {
          const isChosen = lines.some(({ id }) => id === service.id);
          return (
            <li key={service.id}>
              <CardButton
                type="button"
                part={pickPart('service', isChosen)}
                pickable
                selected={isChosen}
                aria-current={isChosen || undefined}
                onClick={() => handOver({ serviceId: service.id })}
              >
                <ServicePhoto service={service} css={photo} />
                <Stack as="span" gap={1} grow css={{ padding: '$4' }}>
                  <Text as="span" strong>
                    {format.text(service.name)}
                  </Text>
                  <Hint as="span" css={{ flex: 1 }}>
                    {format.text(service.description)}
                  </Hint>
                  <Row as="span" spread wraps css={{ marginTop: '$2', rowGap: 0 }}>
                    <Text as="span" size="small">
                      {t('minutes', { minutes: service.duration })}
                    </Text>
                    <Text as="span" strong figures>
                      {priceOf(service)}
                    </Text>
                  </Row>
                </Stack>
              </CardButton>
            </li>
          );
        })}
      </Grid>
      {limit < menu.length && (
        <Button onClick={() => setLimit(limit + PAGE)}>{t('showMore', { rest: menu.length - limit })}</Button>
      )}
    </Stack>
  );
}
