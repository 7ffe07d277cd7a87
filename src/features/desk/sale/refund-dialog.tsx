import { useState } from 'react';
import { readAmount } from '../../../blocks/submit/read-amount';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { failureCode } from '../../../client/api-error';
import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking, searchBookings } from '../../../contract/desk/bookings';
import { getCalendar } from '../../../contract/desk/calendar';
import { getDeskClient } from '../../../contract/desk/clients';
import { getDeskConsultation } from '../../../contract/desk/consultations';
import { getDeskProgram } from '../../../contract/desk/programs';
import { getDeskSale, type RefundLimits, refundSale } from '../../../contract/desk/sales';
import { getDeskPurchases } from '../../../contract/desk/shop';
import type { Tender } from '../../../domain/balance';
import { tenders } from '../../../domain/balance';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useIdempotentSend } from '../../../runtime/use-idempotent';
import { outdating } from '../../../runtime/use-query';
import { CheckField, FieldGroup, TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { ActFrame } from '../act-frame';
import { useText } from '../text';

const changing = outdating({
  shown: [
    getDeskSale,
    getDeskBooking,
    getDeskConsultation,
    getDeskProgram,
    getDeskClient,
    getDeskPurchases,
    listActionItems,
  ],
  elsewhere: [getCalendar, searchBookings],
});

/** A tender stands for handing back, or recording, what that tender paid. */
type Way = 'toCard' | 'byHand' | 'toGiftCard' | Tender;

function mostBy(way: Way, { most, mostByHand, mostToGiftCard, tenders }: RefundLimits): number {
  if (way === 'toCard') return most;
  if (way === 'toGiftCard') return mostToGiftCard;
  if (way === 'byHand') return mostByHand;
  return tenders.find(({ tender }) => tender === way)?.amount ?? 0;
}

function waysIn(limits: RefundLimits): Way[] {
  const paid = limits.tenders.map(({ tender }) => tender);
  const byHand = paid.some((each) => each !== 'card' && each !== 'desk') ? paid : ['byHand' as const];
  const ways: Way[] = [
    ...(paid.includes('card') && !limits.isStuck ? ['toCard' as const] : []),
    ...byHand.filter((each) => each !== 'card'),
    'toGiftCard',
    ...byHand.filter((each) => each === 'card'),
  ];
  return ways.filter((way) => mostBy(way, limits) > 0);
}

const wordsOf = (way: Way) => (way === 'card' || way === 'desk' || way === 'giftCard' ? 'byHand' : way);

const notYetRefunded = ({ mostByHand, waiting, mostToGiftCard }: RefundLimits) =>
  mostByHand - waiting + mostToGiftCard;

interface RefundDialogProps {
  readonly saleId: string;
  readonly limits: RefundLimits;
  readonly note?: string | undefined;
  onClose(): void;
}

export function RefundDialog({ saleId, limits, note, onClose }: RefundDialogProps) {
  const t = useText();
  const { money } = useFormat();
  const send = useIdempotentSend();
  const { toast } = useScope();
  const { forget, formFor, field } = useSubmit({ amount: t('fields.amount') });
  /** The sums as the dialog opened on them, which a colleague's refund must not change unseen. */
  const [opened] = useState(limits);
  const [seen, setSeen] = useState(limits);
  const ways = waysIn(opened);
  const [way, setWay] = useState<Way>(ways[0] ?? 'byHand');
  /** Until it is typed or sent, the amount follows the way that the money goes back. */
  const [entered, setEntered] = useState<string>();
  const meanwhile = notYetRefunded(opened) - notYetRefunded(seen);
  const most = mostBy(way, seen);
  const replaced = way === 'byHand' || way === 'card' ? seen.waiting : 0;
  const range = t('acts.refund.range', { least: money(Math.min(seen.least, most)), most: money(most) });

  function choose(next: Way) {
    setWay(next);
    // A refusal speaks of the way that it was for.
    forget();
  }

  async function lookAgain(error: unknown): Promise<never> {
    if (failureCode(error) === 'refund.changed') setSeen((await send(getDeskSale, { id: saleId })).refund);
    throw error;
  }

  async function confirm(values: Record<string, unknown>) {
    const typed = String(values.amount);
    setEntered(typed);
    const amount = readAmount(typed) ?? 0;
    if (amount < 1 || amount > most) throw new Objection({ field: 'amount', message: range });
    const input = {
      saleId,
      amount,
      byHand: way !== 'toCard' && way !== 'toGiftCard',
      tender: tenders.find((each) => each === way),
      toGiftCard: way === 'toGiftCard',
      expectedKept: most,
      expectedWaiting: seen.waiting,
    };
    await changing(send(refundSale, input).catch(lookAgain));
    toast(t('acts.refund.done'));
    onClose();
  }

  return (
    <ActFrame title={t('acts.refund.label')} onClose={onClose} {...formFor(confirm)}>
      {meanwhile > 0 && <Notice>{t('acts.refund.meanwhile', { amount: money(meanwhile) })}</Notice>}
      {ways.length > 1 && (
        <FieldGroup name="way" label={t('acts.refund.how')}>
          {ways.map((each) => (
            <CheckField
              key={each}
              type="radio"
              inGroup
              name="way"
              label={`${t(`acts.refund.ways.${wordsOf(each)}`)} · ${money(mostBy(each, seen))}`}
              checked={way === each}
              onChange={() => choose(each)}
            />
          ))}
        </FieldGroup>
      )}
      <p>{t(`acts.refund.${wordsOf(way)}`)}</p>
      {replaced > 0 && !seen.isStuck && (
        <Notice>{t('acts.refund.replaces', { amount: money(replaced) })}</Notice>
      )}
      {note && <Notice>{note}</Notice>}
      <TextField
        {...field('amount')}
        hint={range}
        inputMode="decimal"
        autoComplete="off"
        value={entered ?? ((replaced || most) / 100).toFixed(2)}
        onChange={({ target }) => setEntered(target.value)}
      />
    </ActFrame>
  );
}
