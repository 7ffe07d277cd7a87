import { useState } from 'react';
import { readAmount } from '../../../blocks/submit/read-amount';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import type { DeskBill } from '../../../contract/desk/visit-bill';
import type { BillLine } from '../../../domain/pricing/bill';
import { useFormat } from '../../../runtime/format';
import { Button } from '../../../ui/button';
import { FieldGroup, SelectField, TextField } from '../../../ui/field';
import { Hint, Row } from '../../../ui/layout';
import { labeledOptions, namedOptions } from '../../../ui/options';
import { Pill } from '../../../ui/pill';
import { ActFrame } from '../act-frame';
import { useDoseOverride } from '../booking/doses';
import { useBillText } from './text';
import { useDialogChange, useMayDiscount } from './use-bill';

interface DialogProps {
  readonly bill: DeskBill;
  onClose(): void;
}

export function AddDialog({ bill, onClose }: DialogProps) {
  const t = useBillText();
  const format = useFormat();
  const change = useDialogChange(bill, onClose);
  const { formFor, field } = useSubmit({ item: t('add.what') });
  const [id, setId] = useState('');
  const { menu, booking } = bill;
  const at = menu.findIndex((each) => each.id === id);
  const { offer, noteRefusal } = useDoseOverride(at);

  function labelOf({ name, price, unit, priceFrom }: DeskBill['menu'][number]) {
    const each = format.money(price, 'tag') + (unit ? ` / ${format.text(unit)}` : '');
    return `${format.text(name)} · ${priceFrom ? t('line.from', { price: each }) : each}`;
  }

  async function add({ person, doseReason = '' }: Record<string, FormDataEntryValue>) {
    if (!id) throw new Objection({ field: 'item', message: t('add.choose') });
    const personId = person ? String(person) : undefined;
    await change({ kind: 'add', id, personId, doseReason: String(doseReason) }).catch(noteRefusal);
  }

  return (
    <ActFrame title={t('add.title')} action={t('add.action')} onClose={onClose} {...formFor(add)}>
      <SelectField {...field('item')} value={id} onChange={({ target }) => setId(target.value)}>
        <option value="" />
        {(['service', 'addOn', 'retail'] as const)
          .filter((kind) => menu.some((each) => each.kind === kind))
          .map((kind) => (
            <optgroup key={kind} label={t(`add.${kind}`)}>
              {labeledOptions(
                menu.filter((each) => each.kind === kind),
                (each) => labelOf(each),
              )}
            </optgroup>
          ))}
      </SelectField>
      {booking.attendees.length > 1 && menu[at]?.kind !== 'retail' && (
        <SelectField name="person" label={t('add.who')}>
          {namedOptions(booking.attendees)}
        </SelectField>
      )}
      {offer}
    </ActFrame>
  );
}

export function LineDialog({ bill, line, onClose }: DialogProps & { readonly line: BillLine }) {
  const t = useBillText();
  const format = useFormat();
  const mayDiscount = useMayDiscount();
  const change = useDialogChange(bill, onClose);
  const { id, unit, isRetail, unitPrice } = line;
  const { run, formFor, field } = useSubmit({
    count: unit ? t(line.quantity > 1 ? 'line.unitsInAll' : 'line.units') : t('line.quantity'),
    price: unit || line.quantity > 1 || isRetail ? t('line.priceEach') : t('line.price'),
  });
  const least = bill.leastPrices.find((each) => each.id === id)?.price;
  const takers = bill.booking.attendees.filter(({ serviceIds }) => serviceIds.includes(id));
  const isCounted = !!unit || !!isRetail;
  const isPriced = mayDiscount || least !== undefined;

  function countIn(typed: string): number {
    if (/^\d{1,4}$/.test(typed.trim()) && Number(typed) > 0) return Number(typed);
    throw new Objection({ field: 'count', message: t('line.badCount') });
  }

  function priceIn(typed: string): number {
    const price = typed.trim() ? readAmount(typed) : undefined;
    if (price === undefined) throw new Objection({ field: 'price', message: t('badAmount') });
    if (price >= (least ?? 0) || price === unitPrice || mayDiscount) return price;
    throw new Objection({ field: 'price', message: t('line.tooLow', { least: format.money(least ?? 0) }) });
  }

  const save = (values: Record<string, FormDataEntryValue>) =>
    change({
      kind: 'line',
      id,
      count: isCounted ? countIn(String(values.count)) : undefined,
      price: isPriced ? priceIn(String(values.price)) : undefined,
    });

  const remove = (personId?: string) => run(() => change({ kind: 'remove', id, personId }));
  const removals =
    takers.length > 1
      ? takers.map((each) => ({ personId: each.id, label: t('line.removeFor', { name: each.name }) }))
      : [
          {
            personId: undefined,
            label: t(line.quantity > 1 && !isRetail ? 'line.removeOne' : 'line.remove'),
          },
        ];

  return (
    <ActFrame title={format.text(line.name)} action={t('line.save')} onClose={onClose} {...formFor(save)}>
      {isCounted && (
        <TextField
          {...field('count')}
          hint={unit && `${format.money(unitPrice)} / ${format.text(unit)}`}
          inputMode="numeric"
          autoComplete="off"
          defaultValue={isRetail ? line.quantity : line.units}
        />
      )}
      {isPriced ? (
        <TextField
          {...field('price')}
          hint={least === undefined ? undefined : t('line.from', { price: format.money(least) })}
          inputMode="decimal"
          autoComplete="off"
          defaultValue={line.priceFrom && !unit ? '' : (unitPrice / 100).toFixed(2)}
        />
      ) : (
        <Hint>{t('line.fixed')}</Hint>
      )}
      <Row gap={2} wraps>
        {removals.map(({ personId, label }) => (
          <Button key={personId ?? ''} css={{ color: '$danger' }} onClick={() => remove(personId)}>
            {label}
          </Button>
        ))}
      </Row>
    </ActFrame>
  );
}

export function DiscountDialog({ bill, onClose }: DialogProps) {
  const t = useBillText();
  const change = useDialogChange(bill, onClose);
  const [kind, setKind] = useState<'percent' | 'amount'>('percent');
  const { formFor, field } = useSubmit(
    { off: t(`discount.${kind}Off`), reason: t('discount.reason') },
    { 'bill.discountTooLarge': 'off' },
  );

  function apply(values: Record<string, FormDataEntryValue>) {
    const typed = String(values.off);
    const hundredths = readAmount(kind === 'percent' ? typed.replace('%', '') : typed) ?? 0;
    const reason = String(values.reason).trim();
    const isGood = hundredths > 0 && (kind === 'amount' || hundredths <= 10_000);
    const problems = [
      ...(isGood
        ? []
        : [{ field: 'off', message: t(kind === 'percent' ? 'discount.badPercent' : 'badAmount') }]),
      ...(reason ? [] : [{ field: 'reason', message: t('discount.noReason') }]),
    ];
    if (problems.length > 0) throw new Objection(...problems);
    const off = kind === 'percent' ? { percent: hundredths / 100 } : { amount: hundredths };
    return change({ kind: 'discount', off, reason });
  }

  return (
    <ActFrame title={t('discount.give')} action={t('discount.action')} onClose={onClose} {...formFor(apply)}>
      <FieldGroup name="kind" label={t('discount.kind')}>
        <Row gap={2} css={{ label: { flex: 1 } }}>
          {(['percent', 'amount'] as const).map((each) => (
            <Pill key={each} name="kind" checked={kind === each} onChange={() => setKind(each)}>
              {t(`discount.${each}`)}
            </Pill>
          ))}
        </Row>
      </FieldGroup>
      <TextField {...field('off')} inputMode="decimal" autoComplete="off" />
      <TextField {...field('reason')} hint={t('discount.reasonHint')} autoComplete="off" maxLength={200} />
    </ActFrame>
  );
}
