import { useState } from 'react';
import type texts from '../../../../locales/en/desk-memberships.json';
import { cardName } from '../../../blocks/payment/card-name';
import { useSubmit } from '../../../blocks/submit/use-submit';
import type { FormerMembership, Membership } from '../../../contract/benefits';
import {
  cancelDeskMembership,
  getDeskMemberships,
  pauseMembership,
  resumeMembership,
} from '../../../contract/desk/memberships';
import { getDeskSale } from '../../../contract/desk/sales';
import { membershipStanding, standingTones } from '../../../domain/membership-standing';
import { may } from '../../../domain/permissions';
import { sum } from '../../../domain/pricing/cents';
import { useFormat } from '../../../runtime/format';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { useTimeFormat } from '../../../runtime/use-time-format';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { ItemRow } from '../../../ui/item-row';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { changing } from '../booking/changing';
import { useDesk } from '../context';
import { deskText } from '../desk-text';
import { SaleSection } from '../sale/sale-section';

const useText = deskText<typeof texts>('memberships');

const calls = { pause: pauseMembership, resume: resumeMembership, cancel: cancelDeskMembership };

/** A section for a client's page. Someone who has never been a member has none. */
export function MembershipSection({ clientId }: { readonly clientId: string }) {
  const t = useText();
  const { membership, formerMemberships = [] } = useQuery(getDeskMemberships, { id: clientId }).data ?? {};
  if (!membership && formerMemberships.length === 0) return null;

  return (
    <Section title={t('title')}>
      {membership && <Current membership={membership} />}
      {formerMemberships.map((each) => (
        <Former key={each.id} membership={each} />
      ))}
    </Section>
  );
}

/** Says why a member is offered none of their benefits. */
export function UnpaidMembership({ clientId }: { readonly clientId: string }) {
  const t = useText();
  const format = useFormat();
  const membership = useQuery(getDeskMemberships, { id: clientId }).data?.membership;
  if (!membership || membership.isPaidFor) return null;
  return <Notice>{t('notPaidFor', { plan: format.text(membership.plan.name) })}</Notice>;
}

function Current({ membership }: { readonly membership: Membership }) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(membership.timeZone);
  const send = useSend();
  const mayChange = may(useDesk().staff, 'bookings.change');
  const { run, form } = useSubmit();
  const [asked, ask] = useState<keyof typeof calls>();
  const { id, plan, nextPlan, status, cycleEnd, card, retryAt, isPausedByStaff, isPaidFor } = membership;
  const { creditsLeft, servicesLeft } = membership;
  const shown = membershipStanding(membership);
  const facts = { date: time(cycleEnd, 'date'), price: format.money((nextPlan ?? plan).price) };
  const isRenewing = status === 'active' || status === 'pastDue';
  const acts = mayChange && isRenewing ? ([isPausedByStaff ? 'resume' : 'pause', 'cancel'] as const) : [];

  function consequenceOf(act: keyof typeof calls) {
    if (act === 'resume' && membership.cannotBook) return t('resume.cannotBook');
    if (act === 'resume' && !card) return t('resume.noCard');
    return t(`${act}.${isPaidFor ? 'paidFor' : 'lapsed'}`, facts);
  }

  const confirm = (act: keyof typeof calls) =>
    run(async () => {
      await changing(send(calls[act], { id })).finally(() => refresh(getDeskMemberships, getDeskSale));
      ask(undefined);
    });

  return (
    <Stack gap={3}>
      <Stack gap={1}>
        <Row gap={2} wraps>
          <Text strong>{format.text(plan.name)}</Text>
          <Badge tone={standingTones[shown]}>{t(`status.${shown}`)}</Badge>
        </Row>
        <Hint role="status">
          {t(`next.${shown === 'paused' && isPausedByStaff ? 'pausedByStaff' : shown}`, facts)}
          {shown === 'pastDue' &&
            ` ${retryAt ? t('next.retry', { date: time(retryAt, 'date') }) : t('next.noRetry')}`}
        </Hint>
        {isPaidFor && plan.credits && <Hint>{t('creditsLeft', { left: creditsLeft })}</Hint>}
        {isPaidFor && plan.services.length > 0 && (
          <Hint>{t('servicesLeft', { left: sum(servicesLeft.map(({ count }) => count)) })}</Hint>
        )}
        {nextPlan && <Hint>{t('coming', { name: format.text(nextPlan.name) })}</Hint>}
        {card && <Hint>{cardName(card)}</Hint>}
      </Stack>
      <Row gap={2} wraps css={{ '&:empty': { display: 'none' } }}>
        {acts.map((act) => (
          <Button key={act} onClick={() => ask(act)}>
            {t(`${act}.action`)}
          </Button>
        ))}
      </Row>
      {status === 'pastDue' && <Text size="small">{t('unpaidCycle', facts)}</Text>}
      <SaleSection saleId={id} />
      {asked && (
        <FormDialog
          title={t(`${asked}.action`)}
          dismiss={t('dismiss')}
          onClose={() => ask(undefined)}
          onSubmit={() => confirm(asked)}
          {...form}
        >
          <Text>{consequenceOf(asked)}</Text>
        </FormDialog>
      )}
    </Stack>
  );
}

function Former({ membership }: { readonly membership: FormerMembership }) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(membership.timeZone);
  const { id, name, cycleEnd } = membership;
  return (
    <Stack gap={3}>
      <ItemRow title={format.text(name)} hint={t('ended', { date: time(cycleEnd, 'date') })} />
      <SaleSection saleId={id} />
    </Stack>
  );
}
