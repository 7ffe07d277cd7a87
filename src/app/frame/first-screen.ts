import type { Host } from '../../runtime/host';
import { languageFor } from '../../runtime/page-hints';
import { joinSignOuts } from '../../runtime/sign-out';
import { preloadTexts } from '../../runtime/text';
import { readOpening } from './use-opened-widget';

/** Starts on the words and the server's reply, so that React's first pass has nothing to wait for. */
export function prepareFirstScreen(host: Host): void {
  joinSignOuts(host);
  void preloadTexts(languageFor(host.element, host.page.address().search, host.store.getState()));
  if (host.reply) readOpening(host.reply);
}
