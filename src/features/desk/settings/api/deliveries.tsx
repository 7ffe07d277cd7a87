import { useState } from 'react';
import { Link } from 'wouter';
import { Paged } from '../../../../blocks/query/paged';
import { useSubmit } from '../../../../blocks/submit/use-submit';
import { type Delivery, listDeliveries, sendAgain } from '../../../../contract/desk/deliveries';
import { deskPaths } from '../../../../contract/desk/paths';
import { refresh } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Badge } from '../../../../ui/badge';
import { Button } from '../../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { useClinicTime } from '../../context';
import { RowList } from '../kit/row-list';
import { useApiText } from './text';

const tones = { delivered: 'accent', failed: 'danger', dropped: 'plain' } as const;

function DeliveryRow({ delivery }: { readonly delivery: Delivery }) {
  const t = useApiText();
  const time = useClinicTime();
  const send = useSend();
  const { run, form } = useSubmit();
  const [result, setResult] = useState<'arrived' | 'notArrived'>();
  const { id, type, createdAt, outcome, status, tries, nextTryAt } = delivery;
  const when = (at: number) => `${time(at, 'date')}, ${time(at, 'zonedTime')}`;
  const answer = status === null ? t('deliveries.noAnswer') : t('deliveries.answered', { status });
  const again = () =>
    run(async () => {
      setResult(undefined);
      const { isDelivered } = await send(sendAgain, { deliveryId: id });
      await refresh(listDeliveries);
      setResult(isDelivered ? 'arrived' : 'notArrived');
    });
  return (
    <Stack as="li" gap={1}>
      <Row gap={2} wraps>
        <Text size="small" strong>
          {type}
        </Text>
        <Badge tone={tones[outcome]}>{t(`deliveries.${outcome}`)}</Badge>
      </Row>
      <Hint>
        {[
          when(createdAt),
          outcome === 'dropped' ? t('deliveries.gone') : answer,
          tries > 1 && t('deliveries.tries', { tries }),
          nextTryAt && t('deliveries.next', { when: when(nextTryAt) }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Hint>
      <Row gap={4} wraps css={{ a: { fontSize: '$small', fontWeight: 600 } }}>
        <Button
          look="link"
          busy={form.busy}
          aria-label={`${t('deliveries.again')} (${type}, ${when(createdAt)})`}
          onClick={again}
        >
          {t('deliveries.again')}
        </Button>
        {(['booking', 'consultation', 'program'] as const).map((kind) => {
          const subject = delivery[`${kind}Id`];
          return (
            subject && (
              <Link key={kind} href={deskPaths[kind](subject)}>
                {t(`deliveries.${kind}`)}
              </Link>
            )
          );
        })}
      </Row>
      <Hint role="status">{form.problems?.[0]?.message ?? (result && t(`deliveries.${result}`))}</Hint>
    </Stack>
  );
}

export function Deliveries({ url }: { readonly url: string }) {
  const t = useApiText();
  return (
    <Stack gap={2}>
      <Text as="h3" size="small" strong>
        {t('deliveries.title')}
      </Text>
      <Paged
        call={listDeliveries}
        filter={{ url }}
        heights={[44]}
        empty={<Hint>{t('deliveries.none')}</Hint>}
      >
        {({ deliveries }) => (
          <RowList as="ul">
            {deliveries.map((delivery) => (
              <DeliveryRow key={delivery.id} delivery={delivery} />
            ))}
          </RowList>
        )}
      </Paged>
    </Stack>
  );
}
