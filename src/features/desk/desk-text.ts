import { defineText } from '../../runtime/text';

/** The hook for `desk-{name}.json`. The widget names each of its files, so that no screen carries a list of them all. */
export const deskText = <Texts>(name: string) =>
  defineText<Texts>(`desk-${name}`, (language) => import(`../../../locales/${language}/desk-${name}.json`));
