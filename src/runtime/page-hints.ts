// What the loader and the app both read from the host's page. It is in the loader, so it stays small.
import { firstLanguage, LANGUAGE_PARAMETER, type Language } from '../domain/language';

/** An attribute's value, less the curly quotes that a CMS's editor makes of a snippet's straight ones. */
export const typedValue = (element: Element, name: string) =>
  element.getAttribute(name)?.replace(/^[\s“”„″‘’]+|[\s“”″‘’]+$/g, '') ?? '';

export interface SavedLanguage {
  language?: string | undefined;
  languageOver?: string | undefined;
}

/**
 * The language that the client chose here or in the state picker, else the attribute's, else the one that they
 * chose before there was such an attribute, the page's or the browser's.
 */
export function languageFor(element: Element, search: string, saved: SavedLanguage = {}): Language {
  const asked = typedValue(element, 'lang');
  const page = element.parentElement?.closest('[lang]') ?? document.documentElement;
  return firstLanguage([
    new URLSearchParams(search).get(LANGUAGE_PARAMETER),
    saved.languageOver === asked ? saved.language : null,
    asked,
    saved.language,
    // A page of our own has no language but the widget's.
    element.hasAttribute('standalone') ? null : page.getAttribute('lang'),
    ...navigator.languages,
  ]);
}
