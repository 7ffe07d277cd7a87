import { useEffect, useEffectEvent } from 'react';
import { attemptIdIn, TICKET_PARAMETER } from '../../../contract/hosted-sign-in';
import { useHost } from '../../../runtime/context';
import { useErrorText } from '../../../runtime/error-text';
import { useScope } from '../../../runtime/scope';
import { nameOf, readDeparture, writeDeparture } from './departure';
import { relayTicket } from './popup';
import { useText } from './text';
import { useFinish } from './use-finish';

/** Every element on the page sees a ticket, and one of them deals with it. */
const taken = new Set<string>();

/** Takes the ticket out, and leaves the page's own parameters as they were written. */
function cleaned(address: URL): string {
  const url = new URL(address);
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((each) => !each.startsWith(`${TICKET_PARAMETER}=`)).join('&');
  return url.href;
}

/** Deals with the ticket that the page was opened with. */
export function Arrival({ ticket }: { readonly ticket: string }) {
  const t = useText();
  const host = useHost();
  const { toast } = useScope();
  const errorText = useErrorText();
  const finish = useFinish();

  const arrive = useEffectEvent(async () => {
    const departure = readDeparture();
    const leftFromHere = departure?.attemptId === attemptIdIn(ticket);
    if (taken.has(ticket) || (leftFromHere && departure.element !== nameOf(host))) return;
    taken.add(ticket);
    host.page.rewrite(cleaned(host.page.address()));

    if (leftFromHere) {
      writeDeparture(null);
      return finish(ticket, departure.secret);
    }
    // This is a pop-up whose link was cut, or else a link from a stranger, which no tab is waiting for.
    if (!(await relayTicket(ticket))) return toast(errorText('hostedSignIn.failed'));
    // An isolated element's frame may not close the window around it.
    toast(t('closeWindow'));
    window.close();
  });
  useEffect(() => void arrive(), []);
  return null;
}
