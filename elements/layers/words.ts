import type texts from '../../locales/en/embedding.json';
import { firstLanguage } from '../../src/domain/language';
import type { ShellLink } from '../../src/runtime/host';

export type Words = (key: keyof typeof texts) => string;

/** The layers' few words, in the page's language. They do without i18next, which comes only with an app. */
export async function wordsFor(element: ShellLink['element']): Promise<Words> {
  const hints = [element.lang, element.parentElement?.closest('[lang]')?.getAttribute('lang')];
  const language = firstLanguage([...hints, document.documentElement.lang, ...navigator.languages]);
  const ours: typeof texts = (await import(`../../locales/${language}/embedding.json`)).default;
  const { messages } = element;
  return (key) => messages?.[language]?.[`embedding.${key}`] ?? messages?.[`embedding.${key}`] ?? ours[key];
}

/** The key of what a tag is called, on its launcher and its frame. */
export const nameKeyOf = (element: HTMLElement) =>
  element.localName.replace('wellness-', '') as keyof typeof texts;
