import { useState } from 'react';
import { useHost } from '../runtime/context';
import { lazyPart } from '../runtime/lazy-part';
import { Optional } from './optional';

const Arrival = lazyPart(async () => (await import('../blocks/hosted-sign-in/arrival')).Arrival);

/** Finishes a hosted sign-in, when the page's address shows a return from one. */
export function HostedReturn() {
  const { page } = useHost();
  // Spelled out, since the contract that names the parameter would join the first download.
  const [ticket] = useState(() => page.address().searchParams.get('wellness-sign-in'));
  return (
    ticket && (
      <Optional>
        <Arrival ticket={ticket} />
      </Optional>
    )
  );
}
