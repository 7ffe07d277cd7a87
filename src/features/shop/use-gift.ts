import * as v from 'valibot';
import { readAmount } from '../../blocks/submit/read-amount';
import { readForm } from '../../blocks/submit/use-submit';
import type { Shop } from '../../contract/shop';
import { giftOrder } from '../../contract/shop-shapes';
import { LONGEST_GIFT_WAIT } from '../../domain/shop';
import { dateOf, dayOf } from '../../domain/time';
import { useWidgetState, useWidgetStore } from '../../runtime/context';
import { changeEntries } from '../../runtime/store';

const PREFIX = 'gift.';

/** `amount` is one of the shop's own, in cents, or `own`. */
type Typed = Record<'amount' | 'value' | 'way' | 'to' | 'email' | 'sendOn' | 'from' | 'message', string>;

/** The gift card in the making. It lasts through a reload and a sign-in, for as long as the tab does. */
export function useGift({ giftCards, today }: Shop) {
  const store = useWidgetStore();
  const all = useWidgetState(({ entries }) => entries.typed) ?? {};
  const { amounts = [], least = 0, most = 0 } = giftCards ?? {};
  const read = (name: keyof Typed) => all[PREFIX + name] ?? '';

  const preset =
    read('amount') === 'own'
      ? undefined
      : (amounts.find((each) => String(each) === read('amount')) ?? amounts[1] ?? amounts[0]);
  const value = preset ?? readAmount(read('value').replace(/,(?=\d{3}\b)/, ''));
  const isMailed = read('way') !== 'own';
  const lastDay = dateOf(dayOf(today) + LONGEST_GIFT_WAIT);

  const rules = v.object({
    ...giftOrder.entries,
    value: v.pipe(
      v.number('field.giftAmount'),
      v.minValue(least, 'field.giftAmount'),
      v.maxValue(most, 'field.giftAmount'),
    ),
    sendOn: v.pipe(
      giftOrder.entries.sendOn,
      v.check((day = today) => day >= today && day <= lastDay, 'field.sendOn'),
    ),
  });
  const given = {
    value,
    to: read('to'),
    ...(isMailed && { email: read('email'), from: read('from'), message: read('message') }),
    sendOn: (isMailed && read('sendOn')) || undefined,
  };
  const parsed = v.safeParse(rules, given);

  return {
    read,
    preset,
    value,
    isMailed,
    lastDay,
    /** Null while something is missing or wrong. */
    order: parsed.success ? parsed.output : null,
    /** Fails as the server would. */
    check: () => readForm(rules, given),
    type: (name: keyof Typed, text: string) =>
      changeEntries(store, { typed: { ...store.getState().entries.typed, [PREFIX + name]: text } }),
    forget() {
      const others = Object.entries(store.getState().entries.typed ?? {}).filter(
        ([name]) => !name.startsWith(PREFIX),
      );
      changeEntries(store, { typed: Object.fromEntries(others) });
    },
  };
}
