import { useState } from 'react';
import type { BillEntry } from '../../../blocks/bill/bill-table';
import { AmountList, useBillEntries } from '../../../blocks/bill/bill-table';
import { ApplyField } from '../../../blocks/checkout/apply-field';
import type { TipChoice } from '../../../blocks/checkout/tip-pills';
import { TipPills, useTypedTip } from '../../../blocks/checkout/tip-pills';
import { cardName } from '../../../blocks/payment/card-name';
import { Objection } from '../../../blocks/submit/use-submit';
import type { DeskBill } from '../../../contract/desk/visit-bill';
import type { BillLine } from '../../../domain/pricing/bill';
import { amountOf, chargedCount, isEstimate } from '../../../domain/pricing/bill';
import { useFormat } from '../../../runtime/format';
import { useShellText } from '../../../runtime/shell-text';
import { Button } from '../../../ui/button';
import { CheckField } from '../../../ui/field';
import { Icon, plusIcon } from '../../../ui/icon';
import { ItemRow } from '../../../ui/item-row';
import { Row, Text } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { useText } from '../text';
import { useBillText } from './text';
import type { ChangeOfBill } from './use-bill';
import { useBillChange, useMayDiscount } from './use-bill';

interface BillSectionProps {
  readonly bill: DeskBill;
  onEdit(lineId: string): void;
  onAdd(): void;
  onDiscount(): void;
  /** The screen's, which shows a failure and holds its own button back meanwhile. */
  run(work: () => unknown): Promise<void>;
}

/** What is on a bill, and all that can come off it. */
export function BillSection({ bill, onEdit, onAdd, onDiscount, run }: BillSectionProps) {
  const t = useBillText();
  const shell = useShellText();
  const format = useFormat();
  const mayDiscount = useMayDiscount();
  const change = useBillChange(bill);
  const { state, booking, discount, promoCode, giftCards, allowances, credits } = bill;
  const { lines } = booking.billing.bill;
  const isOpen = state === 'open';
  const takesCodes = isOpen || state === 'owing';

  function hintOf(line: BillLine): string {
    const takers = booking.attendees.filter(({ serviceIds }) => serviceIds.includes(line.id));
    const count = chargedCount(line);
    return [
      isEstimate(line)
        ? t('line.estimate')
        : (count > 1 || line.unit) && `${count} × ${format.money(line.unitPrice)}`,
      booking.attendees.length > 1 && takers.map(({ name }) => name).join(', '),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const removal = (what: string, wanted: ChangeOfBill) => (
    <Button look="link" aria-label={`${shell('remove')} (${what})`} onClick={() => run(() => change(wanted))}>
      {shell('remove')}
    </Button>
  );

  function spendCredits(typed: string) {
    if (!/^\d{0,5}$/.test(typed)) throw new Objection({ message: t('line.badCount') });
    return change({ kind: 'credits', count: Number(typed) });
  }

  return (
    <Section title={t('bill')}>
      {lines.map((line) => (
        <ItemRow key={line.id} title={format.text(line.name)} hint={hintOf(line)}>
          {isOpen && (
            <Button
              look="link"
              aria-label={`${shell('change')} (${format.text(line.name)})`}
              onClick={() => onEdit(line.id)}
            >
              {shell('change')}
            </Button>
          )}
          <Text size="small" figures css={{ minWidth: 60, textAlign: 'end' }}>
            {format.money(amountOf(line))}
          </Text>
        </ItemRow>
      ))}
      {discount && (
        <ItemRow
          title={t('discount.title')}
          hint={[discount.reason, discount.by].filter(Boolean).join(' · ')}
        >
          {isOpen && mayDiscount && removal(t('discount.title'), { kind: 'noDiscount' })}
        </ItemRow>
      )}
      {promoCode && (
        <ItemRow title={t('promo', { code: promoCode })}>
          {isOpen && removal(promoCode, { kind: 'noPromo' })}
        </ItemRow>
      )}
      {giftCards.map(({ id, ending, amount }) => {
        const title = ending ? `${t('giftCard')} •••• ${ending}` : t('giftCard');
        return (
          <ItemRow key={id} title={title} hint={t('pays', { amount: format.money(amount) })}>
            {takesCodes && removal(title, { kind: 'noGiftCard', id })}
          </ItemRow>
        );
      })}
      {isOpen && (
        <Row gap={2} wraps css={{ button: { flex: '1 1 auto' } }}>
          <Button onClick={onAdd}>
            <Icon path={plusIcon} />
            {t('add.title')}
          </Button>
          {mayDiscount && !discount && <Button onClick={onDiscount}>{t('discount.give')}</Button>}
        </Row>
      )}
      {isOpen &&
        allowances.map(({ kind, serviceId, used, left }) => (
          <CheckField
            key={kind + serviceId}
            name={`${kind}:${serviceId}`}
            label={t(`use.${kind}`, {
              left,
              service: format.text(lines.find(({ id }) => id === serviceId)?.name ?? ''),
            })}
            checked={used > 0}
            onChange={({ target: { checked } }) =>
              run(() => change({ kind: 'allowance', of: kind, id: serviceId, isUsed: checked }))
            }
          />
        ))}
      {isOpen && credits && credits.used + credits.left > 0 && (
        <ApplyField
          key={credits.used}
          name="credits"
          label={t('credits.label')}
          hint={t('credits.hint', {
            most: credits.used + credits.left,
            value: format.money(credits.value, 'tag'),
          })}
          inputMode="numeric"
          defaultValue={credits.used || ''}
          onApply={spendCredits}
        />
      )}
      {takesCodes && (
        <ApplyField
          name="code"
          label={t(isOpen ? 'code' : 'giftCode')}
          maxLength={40}
          clears
          onApply={(code) => code && change({ kind: 'code', code })}
        />
      )}
      {bill.tip && <Tip bill={bill} percent={bill.tip.percent} run={run} />}
    </Section>
  );
}

function Tip({
  bill,
  percent,
  run,
}: Pick<BillSectionProps, 'bill' | 'run'> & { readonly percent: number | null }) {
  const { tip, subtotal } = bill.booking.billing.bill;
  const { label, read } = useTypedTip(subtotal);
  const change = useBillChange(bill);
  const [isTyping, setTyping] = useState(false);

  function choose(choice: TipChoice) {
    setTyping(choice === 'other');
    if (choice !== 'other') void run(() => change({ kind: 'tip', percent: choice }));
  }

  return (
    <TipPills chosen={isTyping || (tip > 0 && !percent) ? 'other' : (percent ?? 0)} onChoose={choose}>
      <ApplyField
        key={tip}
        name="tipAmount"
        label={label}
        inputMode="decimal"
        defaultValue={tip ? (tip / 100).toFixed(2) : ''}
        onApply={(typed) => change({ kind: 'tip', amount: read(typed) })}
      />
    </TipPills>
  );
}

/** From the discounts down to what is left to pay. */
export function Sums({ bill: { booking, paid, left, state } }: { readonly bill: DeskBill }) {
  const t = useBillText();
  const desk = useText();
  const { bill } = booking.billing;
  const entries: BillEntry[] = [
    ...(bill.subtotal === bill.total && bill.discounts.length === 0
      ? []
      : [{ label: t('subtotal'), amount: bill.subtotal }]),
    ...useBillEntries(bill, { withDue: false }).slice(bill.lines.length),
    ...paid.map(({ tender, card, amount }) => ({
      label: t('paidBy', { tender: card ? cardName(card) : desk(`money.via.${tender}`) }),
      amount: -amount,
    })),
  ];
  if (left < 0) entries.push({ label: t('toReturn'), amount: -left, look: 'sum' });
  else if (state !== 'paid' && left !== bill.total)
    entries.push({ label: t('left'), amount: left, look: 'sum' });
  return <AmountList entries={entries} />;
}
