import type { Address } from '../contract/shapes';
import { formatMoney } from '../domain/format-money';
import { type LocalizedText, textIn } from '../domain/language';
import { useHost, useWidget } from './context';
import { useLanguage } from './text';

/** Shows the business's amounts, texts and pictures to this element's reader. */
export function useFormat() {
  const language = useLanguage();
  const { api } = useHost();
  const { currency } = useWidget().business;
  return {
    money: (cents: number, style?: 'tag') => formatMoney(cents, currency, language, style),
    text: (text: LocalizedText) => textIn(text, language),
    picture: (path: string | null) => (path?.startsWith('/') ? api + path : (path ?? undefined)),
  };
}

export const formatAddress = ({ line1, line2, city, state, zip }: Address) =>
  [line1, line2, city, `${state} ${zip}`].filter(Boolean).join(', ');
