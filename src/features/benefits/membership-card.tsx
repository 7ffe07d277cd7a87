import { useState } from 'react';
import { useSubmit } from '../../blocks/submit/use-submit';
import { cancelMembership, getBenefits, type Membership } from '../../contract/benefits';
import { useFormat } from '../../runtime/format';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { FormDialog } from '../../ui/form-dialog';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Allowance } from './allowance';
import { JoinDialog } from './join-dialog';
import { useText } from './text';

const tones = {
  confirming: 'plain',
  active: 'accent',
  ending: 'plain',
  paused: 'plain',
  pastDue: 'danger',
} as const;

/** The client's own membership: what is left of it, and what happens next. */
export function MembershipCard({ membership }: { readonly membership: Membership }) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(membership.timeZone);
  const send = useSend();
  const { run, form } = useSubmit();
  const [dialog, setDialog] = useState<'pay' | 'cancel'>();
  const { plan, status, cycleEnd, creditsLeft, servicesLeft } = membership;
  const facts = { date: time(cycleEnd, 'date'), price: format.money(plan.price) };
  const shown = membership.isPaused ? 'paused' : status;
  const close = () => setDialog(undefined);

  const cancel = () =>
    run(async () => {
      await send(cancelMembership, {});
      await refresh(getBenefits);
      close();
    });

  return (
    <Card padded>
      <Stack gap={3}>
        <Stack gap={1}>
          <Row spread>
            <h3>{format.text(plan.name)}</h3>
            <Badge tone={tones[shown]}>{t(`status.${shown}`)}</Badge>
          </Row>
          <Hint role="status">{t(`next.${shown}`, facts)}</Hint>
        </Stack>
        {(status === 'active' || status === 'ending') && (
          <Stack gap={1}>
            <Text size="small" strong>
              {t('left')}
            </Text>
            <Allowance
              credits={plan.credits && { ...plan.credits, count: creditsLeft }}
              services={servicesLeft}
            />
          </Stack>
        )}
        {(status === 'active' || status === 'pastDue') && (
          <Row gap={2} wraps>
            {status === 'pastDue' && <Button onClick={() => setDialog('pay')}>{t('join.pay', facts)}</Button>}
            <Button onClick={() => setDialog('cancel')}>{t('cancel.action')}</Button>
          </Row>
        )}
      </Stack>
      {dialog === 'pay' && <JoinDialog plan={plan} onClose={close} />}
      {dialog === 'cancel' && (
        <FormDialog
          title={t('cancel.title')}
          action={t('cancel.action')}
          dismiss={t('cancel.keep')}
          onClose={close}
          onSubmit={cancel}
          {...form}
        >
          <Text>{t(status === 'pastDue' ? 'cancel.pastDue' : 'cancel.text', facts)}</Text>
        </FormDialog>
      )}
    </Card>
  );
}
