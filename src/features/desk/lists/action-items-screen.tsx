import { useState } from 'react';
import { GoButton } from '../../../blocks/navigation/go-button';
import { Loaded } from '../../../blocks/query/loaded';
import { useSubmit } from '../../../blocks/submit/use-submit';
import { useTask } from '../../../blocks/submit/use-task';
import {
  type ActionItem,
  dismissActionItem,
  listActionItems,
  retryJob,
} from '../../../contract/desk/action-items';
import { isDifference } from '../../../contract/desk/gateway-differences';
import { deskPaths } from '../../../contract/desk/paths';
import { formatMoney } from '../../../domain/format-money';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useShellText } from '../../../runtime/shell-text';
import { useLanguage } from '../../../runtime/text';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/choice';
import { EmptyState } from '../../../ui/empty-state';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { checkIcon } from '../../../ui/more-icons';
import { Screen } from '../../../ui/screen';
import { POLL, useClinicTime } from '../context';
import { useText } from '../text';
import { useDaysText } from '../use-days-text';
import { DifferenceDialog } from './difference-dialog';

/** Where the items that have no booking are dealt with. */
const lists: Partial<Record<ActionItem['kind'], string>> = {
  payoutRequested: deskPaths.payouts,
  supportRequest: deskPaths.support,
};

function pageOf({
  kind,
  booking,
  call,
  programId,
  clientId,
  form,
  outsideEvent,
}: ActionItem): string | undefined {
  if (form && kind === 'notEligible') return deskPaths.screening(form.recordId);
  if (booking) return form ? deskPaths.record(booking.id, form.recordId) : deskPaths.booking(booking.id);
  if (call) return deskPaths.consultation(call.id);
  if (programId) return deskPaths.program(programId);
  if (clientId) return deskPaths.client(clientId);
  return outsideEvent ? deskPaths.hoursOf(outsideEvent.providerId) : lists[kind];
}

export function ActionItemsScreen() {
  const t = useText();
  return (
    <Screen name="action-items" title={t('actionItems.title')} lead={t('actionItems.lead')}>
      <Loaded query={useQuery(listActionItems, {}, POLL)} heights={[86, 86]}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState
              icon={checkIcon}
              title={t('actionItems.none.title')}
              text={t('actionItems.none.text')}
            />
          ) : (
            <Stack as="ul" gap={2}>
              {items.map((item) => (
                <Item key={item.id} item={item} />
              ))}
            </Stack>
          )
        }
      </Loaded>
    </Screen>
  );
}

function Item({ item }: { readonly item: ActionItem }) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const time = useClinicTime();
  const daysText = useDaysText();
  const send = useSend();
  const { toast } = useScope();
  const task = useTask();
  const dismissal = useSubmit();
  const [dismissing, setDismissing] = useState(false);
  const [resolving, setResolving] = useState(false);
  const language = useLanguage();
  const { id: itemId, kind, since, booking, call, name, amount, form, job, outsideEvent, transaction } = item;
  const page = pageOf(item);
  const appointment = booking ?? call;

  const title = job ? t(`actionItems.job.${job.kind}`) : t(`actionItems.kind.${kind}`);
  const sum =
    amount && (transaction ? formatMoney(amount, transaction.currency, language) : format.money(amount));
  const facts = [name, item.reply?.phone, form?.title, sum, transaction?.id, job?.target, job?.error]
    .filter(Boolean)
    .join(' · ');
  const when = [
    appointment && `${time(appointment.start, 'moment')} · ${appointment.reference}`,
    outsideEvent && daysText(outsideEvent.span),
    !appointment && (transaction || item.reply) && time(since, 'moment'),
    kind === 'restored' && t('actionItems.restoredText', { time: time(since, 'moment') }),
    item.answerBy && t('actionItems.answerBy', { time: time(item.answerBy, 'moment') }),
    job && t('actionItems.tries', { count: job.tries }),
    job?.nextTryAt && t('actionItems.nextTry', { time: time(job.nextTryAt, 'moment') }),
  ];

  async function retry() {
    const { succeeded } = await send(retryJob, { itemId });
    toast(t(succeeded ? 'actionItems.worked' : 'actionItems.failedAgain'));
    await refresh(listActionItems);
  }

  const dismiss = () =>
    dismissal.run(async () => {
      await send(dismissActionItem, { itemId });
      await refresh(listActionItems);
    });

  return (
    <Card as="li" padded>
      <Row wraps>
        <Stack gap={0} css={{ flex: '1 1 260px' }}>
          <Text strong>{title}</Text>
          <Text size="small">{facts}</Text>
          {item.reply?.words && (
            <Text css={{ overflowWrap: 'anywhere' }}>
              <q>{item.reply.words}</q>
            </Text>
          )}
          <Hint>{when.filter(Boolean).join(' · ')}</Hint>
        </Stack>
        <Row gap={2}>
          {page && <GoButton to={page}>{t('actionItems.open')}</GoButton>}
          {job && (
            <Button busy={task.busy} onClick={() => task.run(retry)}>
              {shell('retry')}
            </Button>
          )}
          {isDifference(kind) ? (
            <Button onClick={() => setResolving(true)}>{t('differences.resolve')}</Button>
          ) : (
            <Button look="quiet" onClick={() => setDismissing(true)}>
              {t('actionItems.dismiss')}
            </Button>
          )}
        </Row>
      </Row>
      {resolving && isDifference(kind) && (
        <DifferenceDialog differenceId={itemId} {...{ kind, facts }} onClose={() => setResolving(false)} />
      )}
      {dismissing && (
        <FormDialog
          title={title}
          action={t('actionItems.dismiss')}
          onClose={() => setDismissing(false)}
          onSubmit={dismiss}
          {...dismissal.form}
        >
          <p>{t(job ? 'actionItems.dismissJob' : 'actionItems.dismissText')}</p>
        </FormDialog>
      )}
    </Card>
  );
}
