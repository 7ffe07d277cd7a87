import { useEffect, useEffectEvent } from 'react';
import { paths } from '../../contract/paths';
import { useHost, useWidgetStore } from '../../runtime/context';
import { signOut } from '../../runtime/sign-out';
import { clearDraft } from '../../runtime/store';

/** Carries out the element's methods. */
export function useControls(navigate: (path: string) => void): void {
  const host = useHost();
  const store = useWidgetStore();
  const go = useEffectEvent(navigate);

  useEffect(() => {
    host.connect({
      navigate: (path) => go(String(path)),
      reset() {
        clearDraft(store);
        go(paths.home);
      },
      signOut: () => signOut(host),
    });
    return () => host.connect(undefined);
  }, [host, store]);
}
