import { memo } from 'react';
import { medium } from '../../../styles/stitches';
import { useText } from '../../blocks/booking-draft/booking-text';
import { isAddOn } from '../../blocks/booking-draft/selection';
import { ServicePhoto } from '../../blocks/booking-draft/service-photo';
import { usePriceTag } from '../../blocks/booking-draft/use-price-tag';
import type { Service } from '../../contract/widget';
import { MAX_PARTY_SIZE } from '../../domain/visit';
import { useFormat } from '../../runtime/format';
import { Choice } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Stepper } from '../../ui/stepper';

const photo = { width: 64, height: 64, [medium]: { width: 96 } };

interface ServiceCardProps {
  readonly service: Service;
  readonly price: number;
  /** Zero when it is not chosen. */
  readonly quantity: number;
  onQuantity(serviceId: string, quantity: number): void;
}

export const ServiceCard = memo(function ServiceCard({
  service,
  price,
  quantity,
  onQuantity,
}: ServiceCardProps) {
  const t = useText();
  const format = useFormat();
  const priceTag = usePriceTag((price) => t('services.from', { price }));
  const name = format.text(service.name);
  const facts = [
    service.duration > 0 &&
      t(isAddOn(service) ? 'services.extraMinutes' : 'services.minutes', { minutes: service.duration }),
    service.needsConsultation &&
      t('services.needsConsultation') +
        (service.consultationFee ? ` (${format.money(service.consultationFee, 'tag')})` : ''),
    service.coveredByInsurance && t('services.insured'),
  ];

  // A doctor approves one patient at a time.
  const people = quantity > 0 && !service.needsConsultation && (
    <Row spread css={{ padding: '0 $4 $3 48px', cursor: 'default' }}>
      <Text size="small">{t('services.people')}</Text>
      <Stepper
        value={quantity}
        least={1}
        most={MAX_PARTY_SIZE}
        fewerLabel={t('services.fewer', { name })}
        moreLabel={t('services.more', { name })}
        onChange={(next) => onQuantity(service.id, next)}
      />
    </Row>
  );

  return (
    <Choice
      part="service"
      type="checkbox"
      name="service"
      checked={quantity > 0}
      footer={people}
      onChange={(event) => onQuantity(service.id, event.target.checked ? 1 : 0)}
    >
      <Stack gap={isAddOn(service) ? 0 : 1} grow>
        <Row spread top wraps={!!service.unit || service.priceFrom} css={{ rowGap: 0 }}>
          <Text strong>{name}</Text>
          <Text strong figures>
            {priceTag(service, [price])}
          </Text>
        </Row>
        {isAddOn(service) ? (
          <Hint>{[format.text(service.description), ...facts].filter(Boolean).join(' · ')}</Hint>
        ) : (
          <Row spread top>
            <Stack gap={1}>
              <Hint>{format.text(service.description)}</Hint>
              <Text size="small">{facts.filter(Boolean).join(' · ')}</Text>
            </Stack>
            <ServicePhoto service={service} css={photo} />
          </Row>
        )}
      </Stack>
    </Choice>
  );
});
