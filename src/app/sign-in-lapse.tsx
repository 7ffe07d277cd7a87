import { useStore } from 'zustand';
import { useSession } from '../runtime/context';
import { lazyPart } from '../runtime/lazy-part';
import { Optional } from './optional';

const LapseDialog = lazyPart(async () => (await import('../blocks/sign-in/lapse-dialog')).LapseDialog);

/** Tells a client whose sign-in the server has stopped accepting. The sign-in screen says so too. */
export function SignInLapse() {
  const isNews = useStore(useSession(), (session) => !!session.expiredClientId && !session.isLapseKnown);
  if (!isNews) return null;
  return (
    <Optional>
      <LapseDialog />
    </Optional>
  );
}
