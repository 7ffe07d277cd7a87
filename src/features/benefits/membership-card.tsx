import { useState } from 'react';
import { DownloadButton } from '../../blocks/file/download-button';
import { CardDialog } from '../../blocks/payment/card-dialog';
import { cardName } from '../../blocks/payment/card-name';
import { useSubmit } from '../../blocks/submit/use-submit';
import { useTask } from '../../blocks/submit/use-task';
import type { Membership, Plan } from '../../contract/benefits';
import { cancelMembership, getBenefits } from '../../contract/benefits';
import { resumePayment } from '../../contract/challenges';
import {
  changeMembershipCard,
  changeMembershipPlan,
  getMembershipReceipt,
  keepMembership,
} from '../../contract/memberships';
import { membershipStanding, standingTones } from '../../domain/membership-standing';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { usePayingSend, useResumedPayment } from '../../runtime/use-paying-send';
import { refresh } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { FormDialog } from '../../ui/form-dialog';
import { ItemRow } from '../../ui/item-row';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Allowance } from './allowance';
import { PlanDialog } from './plan-dialog';
import { useText } from './text';

interface MembershipCardProps {
  readonly membership: Membership;
  /** All that are on sale. */
  readonly plans: readonly Plan[];
}

/** The client's own membership: what is left of it, and what happens next. */
export function MembershipCard({ membership, plans }: MembershipCardProps) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const time = useTimeFormat(membership.timeZone);
  const send = usePayingSend();
  const { formFor } = useSubmit();
  const task = useTask();
  const { toast } = useScope();
  const [dialog, setDialog] = useState<'card' | 'keep' | 'plan' | 'cancel'>();
  const {
    id,
    plan,
    nextPlan,
    status,
    cycleEnd,
    creditsLeft,
    servicesLeft,
    card,
    retryAt,
    refundDue,
    isPaidFor,
  } = membership;
  useResumedPayment(resumePayment, status === 'confirming' ? { saleId: id } : null);
  const coming = nextPlan ?? plan;
  const facts = { date: time(cycleEnd, 'date'), price: format.money(coming.price) };
  const shown = membershipStanding(membership);
  const isRenewing = status === 'active' || status === 'pastDue';
  const others = plans.filter((each) => each.id !== plan.id && each.id !== nextPlan?.id);
  const close = () => setDialog(undefined);

  // A refusal, too, can mean that what is on screen is out of date.
  async function change(request: Promise<unknown>) {
    await request.finally(() => refresh(getBenefits));
  }
  const cancel = () => change(send(cancelMembership, {})).then(close);
  const keep = () => (card ? task.run(() => change(send(keepMembership, {}))) : setDialog('keep'));
  const keepPlan = () =>
    task.run(async () => {
      const kept = await send(changeMembershipPlan, {}).finally(() => refresh(getBenefits));
      if (kept.plan.id !== plan.id) toast(t('plan.started', { name: format.text(kept.plan.name) }));
    });

  return (
    <Card padded>
      <Stack gap={4}>
        <Stack gap={1}>
          <Row spread>
            <h3>{format.text(plan.name)}</h3>
            <Badge tone={standingTones[shown]}>{t(`status.${shown}`)}</Badge>
          </Row>
          <Hint role="status">
            {t(`next.${shown === 'paused' && membership.isPausedByStaff ? 'pausedByStaff' : shown}`, facts)}
            {shown === 'pastDue' &&
              ` ${retryAt ? t('next.retry', { date: time(retryAt, 'date') }) : t('next.noRetry')}`}
          </Hint>
        </Stack>
        {!!refundDue && <Notice tone="accent">{t('refundDue', { amount: format.money(refundDue) })}</Notice>}
        {isPaidFor && (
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
        {nextPlan && (
          <ItemRow
            title={t('plan.coming', { name: format.text(nextPlan.name) })}
            hint={t(`per.${nextPlan.cycle}`, facts)}
          >
            <Button look="link" busy={task.busy} onClick={keepPlan}>
              {t('plan.undo')}
            </Button>
          </ItemRow>
        )}
        {isRenewing && card && (
          <ItemRow title={cardName(card)}>
            <Button look="link" onClick={() => setDialog('card')}>
              {t('card.change')}
            </Button>
          </ItemRow>
        )}
        {status !== 'confirming' && (
          <Row gap={2} wraps>
            {shown === 'pastDue' && <Button onClick={() => setDialog('card')}>{t('join.pay', facts)}</Button>}
            {status === 'ending' && (
              <Button busy={task.busy} onClick={keep}>
                {t('cancel.undo')}
              </Button>
            )}
            {isRenewing && others.length > 0 && (
              <Button onClick={() => setDialog('plan')}>{t('plan.change')}</Button>
            )}
            <DownloadButton fetchFile={() => send(getMembershipReceipt, { id })}>
              {t('receipt')}
            </DownloadButton>
            {isRenewing && <Button onClick={() => setDialog('cancel')}>{t('cancel.action')}</Button>}
          </Row>
        )}
      </Stack>
      {dialog === 'card' && (
        <CardDialog
          title={shown === 'pastDue' ? format.text(coming.name) : t('card.change')}
          action={shown === 'pastDue' ? t('join.pay', facts) : shell('save')}
          current={shown === 'pastDue' ? undefined : card?.id}
          onCard={(cardId) => change(send(changeMembershipCard, { cardId }))}
          onClose={close}
        >
          <Text>{t(shown === 'pastDue' ? 'card.pastDue' : 'card.text', facts)}</Text>
        </CardDialog>
      )}
      {dialog === 'keep' && (
        <CardDialog
          title={t('cancel.undo')}
          action={t('cancel.keep')}
          onCard={(cardId) => change(send(keepMembership, { cardId }))}
          onClose={close}
        >
          <Text>{t('card.text')}</Text>
        </CardDialog>
      )}
      {dialog === 'plan' && <PlanDialog plans={others} onClose={close} />}
      {dialog === 'cancel' && (
        <FormDialog
          title={t('cancel.title')}
          action={t('cancel.action')}
          dismiss={t('cancel.keep')}
          onClose={close}
          {...formFor(cancel)}
        >
          <Text>{t(isPaidFor ? 'cancel.text' : 'cancel.pastDue', facts)}</Text>
        </FormDialog>
      )}
    </Card>
  );
}
