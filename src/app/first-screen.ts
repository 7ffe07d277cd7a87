import { firstLanguage, type Language } from '../domain/language';
import type { Host } from '../runtime/host';
import { storeFor } from '../runtime/store';
import { preloadTexts } from '../runtime/text';
import { readOpening } from './use-opened-widget';

/** The attribute's language, else the saved one, the page's or the browser's. */
export function languageFor({ language, element, standalone }: Host, saved: Language | undefined): Language {
  const page = element.parentElement?.closest('[lang]') ?? document.documentElement;
  // A page of our own has no language but the widget's.
  const hints = [language, saved, standalone ? null : page.getAttribute('lang'), ...navigator.languages];
  return firstLanguage(hints);
}

/** Starts on the words and the server's reply, so that React's first pass has nothing to wait for. */
export function prepareFirstScreen(host: Host): void {
  void preloadTexts(languageFor(host, storeFor(host.code).getState().language));
  if (host.reply) readOpening(host.reply);
}
