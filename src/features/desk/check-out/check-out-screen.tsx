import { useState } from 'react';
import { useLocation } from 'wouter';
import { DownloadButton } from '../../../blocks/file/download-button';
import { GoButton } from '../../../blocks/navigation/go-button';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { deskPaths } from '../../../contract/desk/paths';
import { getDeskReceipt } from '../../../contract/desk/sales';
import type { DeskBill } from '../../../contract/desk/visit-bill';
import { checkOut, getDeskBill } from '../../../contract/desk/visit-bill';
import { isEstimate } from '../../../domain/pricing/bill';
import { useFormat } from '../../../runtime/format';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { CheckField } from '../../../ui/field';
import { Row } from '../../../ui/layout';
import { checkIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { Spoken } from '../../../ui/spoken';
import { POLL } from '../context';
import { Halves } from '../halves';
import { useText } from '../text';
import { BillNotices, PayLinkPanel, SaySos } from './bill-notices';
import { BillSection, Sums } from './bill-section';
import { AddDialog, DiscountDialog, LineDialog } from './line-dialogs';
import { TenderFields } from './tender-fields';
import { useBillText } from './text';
import { useBillSend } from './use-bill';
import { useTenders } from './use-tenders';

/** Often enough to see a client pay on their phone. */
const WHILE_AWAITED = 2000;

interface CheckOutProps {
  readonly bookingId: string;
  onClose(): void;
}

/** A visit's bill, from its lines to its receipt. It needs nothing of the screen around it. */
export function CheckOutScreen({ bookingId, onClose }: CheckOutProps) {
  const query = useQuery(
    getDeskBill,
    { id: bookingId },
    {
      refreshInterval: (bill) =>
        bill?.link || bill?.awaitsApproval || bill?.state === 'paying' ? WHILE_AWAITED : POLL.refreshInterval,
    },
  );
  return (
    <Loaded query={query} screen heights={[56, 220, 220]}>
      {(bill) => <CheckOut bill={bill} onClose={onClose} />}
    </Loaded>
  );
}

function CheckOut({ bill, onClose }: { readonly bill: DeskBill; onClose(): void }) {
  const t = useBillText();
  const desk = useText();
  const format = useFormat();
  const read = useSend();
  const send = useBillSend();
  const [, navigate] = useLocation();
  const { run, form } = useSubmit();
  const tenders = useTenders(bill);
  const [dialog, setDialog] = useState<'add' | 'discount' | { lineId: string }>();
  const [done, setDone] = useState<{ change: number; mailsReceipt: boolean }>();
  const { state, booking, version, left, link } = bill;
  const { id, client, reference, attendees } = booking;
  const { lines } = booking.billing.bill;
  const estimate = state === 'open' ? lines.find(isEstimate) : undefined;
  const edited = lines.find((line) => typeof dialog === 'object' && line.id === dialog.lineId);
  const takesPayment = (state === 'open' || state === 'owing') && !estimate;
  const close = () => setDialog(undefined);

  function actionOf(): string | false {
    if (estimate) return t(estimate.unit ? 'giveUnits' : 'givePrice');
    if (state !== 'open' && state !== 'owing') return state === 'paid' && bill.canBookAgain && t('bookNext');
    return tenders.action(state);
  }

  function submit({ unapplied, receipt }: Record<string, FormDataEntryValue>) {
    if (estimate) return setDialog({ lineId: estimate.id });
    if (state === 'paid' && bill.canBookAgain) return navigate(`${deskPaths.bookFor(client.id)}?like=${id}`);
    if (!takesPayment) return;
    void run(async () => {
      if (unapplied) throw new Objection({ field: String(unapplied), message: t('unapplied') });
      const mailsReceipt = receipt !== undefined;
      await send(checkOut, { bookingId: id, version, mailsReceipt, ...tenders.read() });
      setDone({ mailsReceipt, change: tenders.change });
      tenders.clear();
    });
  }

  return (
    <Screen
      // A new heading takes the focus, so that each outcome is heard and seen.
      name={`check-out-${state}`}
      title={t(state === 'paid' ? 'paid' : 'title')}
      lead={[attendees.map(({ name }) => name).join(', '), reference].join(' · ')}
      action={actionOf()}
      onBack={onClose}
      onSubmit={submit}
      {...form}
    >
      <BillNotices bill={bill} />
      <Spoken>
        {!!done?.change && (
          <Notice tone="accent">{t('pay.change', { amount: format.money(done.change) })}</Notice>
        )}
        {state === 'paid' && (
          <Notice tone="accent" icon={checkIcon}>
            {done?.mailsReceipt ? t('mailed', { email: client.email }) : t('completed')}
          </Notice>
        )}
      </Spoken>
      {link && <PayLinkPanel link={link} />}
      <Halves>
        <div>
          <BillSection
            bill={bill}
            run={run}
            onEdit={(lineId) => setDialog({ lineId })}
            onAdd={() => setDialog('add')}
            onDiscount={() => setDialog('discount')}
          />
        </div>
        <div>
          <Section title={desk('money.title')}>
            <Sums bill={bill} />
            <SaySos bill={bill} />
            {takesPayment && left > 0 && <TenderFields bill={bill} tenders={tenders} />}
            {takesPayment && client.email && (
              <CheckField name="receipt" label={t('mailsReceipt')} defaultChecked />
            )}
            {state === 'paid' && (
              <Row gap={2} wraps>
                <DownloadButton fetchFile={() => read(getDeskReceipt, { id })}>
                  {desk('money.receipt')}
                </DownloadButton>
                <GoButton to={deskPaths.booking(id)}>{t('openBooking')}</GoButton>
              </Row>
            )}
          </Section>
        </div>
      </Halves>
      {dialog === 'add' && <AddDialog bill={bill} onClose={close} />}
      {dialog === 'discount' && <DiscountDialog bill={bill} onClose={close} />}
      {edited && <LineDialog bill={bill} line={edited} onClose={close} />}
    </Screen>
  );
}
