import { useState } from 'react';
import type { JudgedCodes } from '../../contract/codes';
import { useWidgetStore } from '../../runtime/context';
import { changeEntries } from '../../runtime/store';

/**
 * The codes on a consultation or an order, kept through a reload. Until the client changes them, they are the promo
 * that the page or an affiliate's link brought. With no `subject` there is nothing to pay, and so there are none.
 */
export function useKeptCodes(subject: string | null) {
  const store = useWidgetStore();
  const name = `codes ${subject}`;
  const [carried] = useState(() => store.getState().promoCode?.slice(0, 40));
  const [chosen, choose] = useState(() => store.getState().entries.typed?.[name]);

  function keep(value?: string) {
    const { [name]: _before, ...typed } = store.getState().entries.typed ?? {};
    changeEntries(store, { typed: value === undefined ? typed : { ...typed, [name]: value } });
  }

  return {
    codes: subject ? (chosen ?? carried ?? '').split('\n').filter(Boolean) : [],
    /** Most promos are for visits, and one that the client did not type here is no mistake of theirs. */
    toShow: (judged: JudgedCodes) => judged.filter(({ problem }) => chosen !== undefined || !problem),
    change(codes: string[]) {
      choose(codes.join('\n'));
      keep(codes.join('\n'));
    },
    /** The next purchase starts afresh. */
    spent(codes: string[]) {
      keep();
      if (codes.some((code) => code.toUpperCase() === carried?.toUpperCase()))
        store.setState({ promoCode: undefined });
    },
  };
}
