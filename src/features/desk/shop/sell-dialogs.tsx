import { useState } from 'react';
import { cardName } from '../../../blocks/payment/card-name';
import { useShopText } from '../../../blocks/shop/text';
import { readAmount } from '../../../blocks/submit/read-amount';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import type { DeskClient } from '../../../contract/desk/clients';
import { counterTenders, sellGiftCard, sellPackage } from '../../../contract/desk/shop';
import type { PackageOffer, Purchase } from '../../../contract/shop-shapes';
import { giftOrder } from '../../../contract/shop-shapes';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useIdempotentSend } from '../../../runtime/use-idempotent';
import { CheckField, FieldGroup, FieldRow, SelectField, TextField } from '../../../ui/field';
import { Hint } from '../../../ui/layout';
import { labeledOptions } from '../../../ui/options';
import { ActFrame } from '../act-frame';
import { changingPurchases } from './changing';
import { useDeskShopText } from './text';

type Values = Record<string, FormDataEntryValue>;

interface SellProps {
  readonly client: DeskClient;
  onClose(): void;
}

/** Nothing is chosen at first, since a wrong tender would charge a card or miscount the till. */
function TenderField({ client }: Pick<SellProps, 'client'>) {
  const t = useDeskShopText();
  return (
    <FieldGroup name="tender" label={t('tender')} hint={t('tenderHint')}>
      {client.cards.map((card) => (
        <CheckField key={card.id} inGroup type="radio" name="tender" value={card.id} label={cardName(card)} />
      ))}
      {counterTenders.map((tender) => (
        <CheckField
          key={tender}
          inGroup
          type="radio"
          name="tender"
          value={tender}
          label={t(`tenders.${tender}`)}
        />
      ))}
    </FieldGroup>
  );
}

function useSale({ client, onClose }: SellProps) {
  const t = useDeskShopText();
  const { toast } = useScope();
  return {
    send: useIdempotentSend(),
    paymentIn({ tender: chosen }: Values) {
      if (!chosen) throw new Objection({ field: 'tender', message: t('noTender') });
      const tender = counterTenders.find((each) => each === chosen);
      return {
        clientId: client.id,
        ...(tender ? { tender } : { tender: 'card' as const, cardId: String(chosen) }),
      };
    },
    async finish(sale: Promise<Purchase>) {
      toast(t((await changingPurchases(sale)).status === 'paid' ? 'sold' : 'confirming'));
      onClose();
    },
  };
}

export function SellPackageDialog({ offers, ...props }: SellProps & { readonly offers: PackageOffer[] }) {
  const t = useDeskShopText();
  const format = useFormat();
  const { send, paymentIn, finish } = useSale(props);
  const { formFor } = useSubmit();
  const [chosen, choose] = useState<string>();
  const offer = offers.find(({ id }) => id === chosen) ?? offers[0];
  if (!offer) return null;
  const total = offer.price + offer.tax;

  const sell = (values: Values) =>
    finish(send(sellPackage, { ...paymentIn(values), packageId: offer.id, expectedTotal: total }));

  return (
    <ActFrame
      title={t('sellPackage')}
      action={t('sellFor', { amount: format.money(total) })}
      onClose={props.onClose}
      {...formFor(sell)}
    >
      <SelectField
        name="packageId"
        label={t('package')}
        value={offer.id}
        onChange={({ target }) => choose(target.value)}
      >
        {labeledOptions(offers, ({ name, price }) => `${format.text(name)} · ${format.money(price, 'tag')}`)}
      </SelectField>
      <Hint>
        {[
          ...offer.services.map(({ count, name }) => `${count} × ${format.text(name)}`),
          ...(offer.tax > 0 ? [t('plusTax', { amount: format.money(offer.tax) })] : []),
        ].join(' · ')}
      </Hint>
      <TenderField client={props.client} />
    </ActFrame>
  );
}

export function SellGiftCardDialog(props: SellProps) {
  const t = useDeskShopText();
  const words = useShopText();
  const { money } = useFormat();
  const { send, paymentIn, finish } = useSale(props);
  const [value, setValue] = useState<number>();
  const [isMailed, setMailed] = useState(false);
  const { formFor, field } = useSubmit({
    value: words('gift.amount'),
    to: words('gift.theirName'),
    email: words('gift.email'),
    sendOn: words('gift.sendOn'),
    message: words('gift.message'),
  });

  function sell(values: Values) {
    const order = readForm(giftOrder, {
      ...values,
      value: value ?? 0,
      email: values.email || undefined,
      sendOn: values.sendOn || undefined,
    });
    return finish(send(sellGiftCard, { ...order, ...paymentIn(values) }));
  }

  return (
    <ActFrame
      title={t('sellGiftCard')}
      action={value ? t('sellFor', { amount: money(value) }) : t('sellGiftCard')}
      onClose={props.onClose}
      {...formFor(sell)}
    >
      <TextField
        {...field('value')}
        hint={words('gift.range', { least: money(100, 'tag'), most: money(1_000_000, 'tag') })}
        inputMode="decimal"
        autoComplete="off"
        onChange={({ target }) => setValue(readAmount(target.value))}
      />
      <FieldRow>
        <TextField {...field('to')} optional maxLength={60} autoComplete="off" />
        <TextField
          {...field('email')}
          optional
          type="email"
          autoComplete="off"
          onChange={({ target }) => setMailed(target.value !== '')}
        />
      </FieldRow>
      {isMailed && (
        <>
          <TextField {...field('sendOn')} optional type="date" hint={words('gift.sendOnHint')} />
          <TextField {...field('message')} optional maxLength={300} autoComplete="off" />
        </>
      )}
      <TenderField client={props.client} />
    </ActFrame>
  );
}
