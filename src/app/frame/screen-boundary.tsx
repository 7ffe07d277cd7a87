import { type ReactNode, Suspense, useState } from 'react';
import { useHost } from '../../runtime/context';
import { emit } from '../../runtime/host';
import { useShellText } from '../../runtime/shell-text';
import { AlertScreen } from '../../ui/alert-screen';
import { ScreenSkeleton } from '../../ui/skeleton';
import { ErrorBoundary } from './error-boundary';

/** Shows a skeleton while a screen's code loads, and a way to try again if it fails or throws. */
export function ScreenBoundary({ resetKey, children }: { resetKey?: unknown; children: ReactNode }) {
  const t = useShellText();
  const { element, renew } = useHost();
  const [isFinal, setFinal] = useState(false);
  const skeleton = <ScreenSkeleton heights={[56, 84, 84, 84]} />;

  // The likeliest cause is an upgrade that has taken this version's chunks away.
  async function recover() {
    if (await renew?.()) return;
    setFinal(true);
    emit(element, 'wellness-error', { code: 'screen.failed' });
  }

  return (
    <ErrorBoundary
      resetKey={resetKey}
      onError={recover}
      fallback={(retry) =>
        isFinal ? (
          <AlertScreen title={t('crash.title')} text={t('crash.text')} action={t('retry')} onAction={retry} />
        ) : (
          skeleton
        )
      }
    >
      <Suspense fallback={skeleton}>{children}</Suspense>
    </ErrorBoundary>
  );
}
