import { useState } from 'react';
import { readAmount } from '../../../blocks/submit/read-amount';
import { Objection } from '../../../blocks/submit/use-submit';
import type { InputOf } from '../../../contract/call';
import type { checkOut, DeskBill } from '../../../contract/desk/visit-bill';
import { useFormat } from '../../../runtime/format';
import { useLanguage } from '../../../runtime/text';
import { useBillText } from './text';

type Way = 'card' | 'cash' | 'terminal' | 'link' | 'later';

interface Typed {
  /** A card's id, or another way. */
  way?: string;
  isSplit?: boolean;
  cash?: string;
  terminal?: string;
  /** The cash that the client held out. */
  handed?: string;
  /** The card and the sum that the client said yes to, so that a yes does not outlast either. */
  agreedTo?: string;
}

/** How staff mean to take what is left of a bill. */
export function useTenders({ left: balance, cards, link, booking, takesCards, state }: DeskBill) {
  const t = useBillText();
  const { money } = useFormat();
  const language = useLanguage();
  const [typed, setTyped] = useState<Typed>({});
  const left = Math.max(0, balance);
  const others = (['cash', 'terminal', 'link', 'later'] as const).filter(
    (each) => (each !== 'link' || takesCards) && (each !== 'later' || state === 'open' || typed.isSplit),
  );
  const usual = link ? 'link' : (booking.billing.method === 'card' && cards[0]?.id) || 'terminal';
  const key = [...cards.map(({ id }) => id), ...others].find((each) => each === typed.way) ?? usual;
  const card = cards.find(({ id }) => id === key);
  const way: Way = others.find((each) => each === key) ?? 'card';
  const parts = (['cash', 'terminal'] as const).filter((each) => typed.isSplit && each !== way);
  const partOf = (name: 'cash' | 'terminal') =>
    parts.includes(name) ? (readAmount(typed[name] ?? '') ?? 0) : 0;
  const rest = left - partOf('cash') - partOf('terminal');
  const [cash, terminal] = [
    way === 'cash' ? rest : partOf('cash'),
    way === 'terminal' ? rest : partOf('terminal'),
  ];
  const handed = cash > 0 && typed.handed?.trim() ? readAmount(typed.handed) : cash;
  const question = card && rest > card.agreed ? `${card.id} ${rest}` : undefined;
  const hasAgreed = !!question && typed.agreedTo === question;

  /** The button's words, which name every sum that it will take. */
  function action(stage: 'open' | 'owing'): string {
    const amount = money(rest);
    if (!parts.some(partOf)) return t(`actions.${stage}.${rest > 0 ? way : 'none'}`, { amount });
    const taken = { cash, terminal };
    const sums = (['cash', 'terminal'] as const).flatMap((tender) =>
      taken[tender] > 0 ? t(`actions.split.${tender}`, { amount: money(taken[tender]) }) : [],
    );
    const start = t(`actions.split.${stage}`, { taken: new Intl.ListFormat(language).format(sums) });
    const isAllTaken = rest <= 0 || way === 'cash' || way === 'terminal';
    return isAllTaken ? start : t(`actions.split.${way}`, { start, amount });
  }

  /** What to send, unless something typed is wrong. */
  function read(): Omit<InputOf<typeof checkOut>, 'bookingId' | 'version'> {
    const bad = parts.find((name) => readAmount(typed[name] ?? '') === undefined);
    if (bad) throw new Objection({ field: bad, message: t('badAmount') });
    if (rest < 0)
      throw new Objection({ field: parts.find(partOf), message: t('pay.tooMuch', { amount: money(left) }) });
    if (handed === undefined || handed < cash)
      throw new Objection({ field: 'handed', message: t('pay.tooLittle', { amount: money(cash) }) });
    if (question && !hasAgreed) throw new Objection({ field: 'hasAgreed', message: t('saySo.ask') });
    return {
      cash,
      terminal,
      hasAgreed,
      cardId: card?.id,
      rest: way === 'card' || way === 'link' ? way : 'later',
    };
  }

  return {
    typed,
    others,
    key,
    way,
    card,
    parts,
    rest,
    cash,
    question,
    hasAgreed,
    action,
    read,
    change: Math.max(0, (handed ?? 0) - cash),
    type: (more: Typed) => setTyped({ ...typed, ...more }),
    clear: () => setTyped({}),
  };
}

export type Tenders = ReturnType<typeof useTenders>;
