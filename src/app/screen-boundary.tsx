import { type ReactNode, Suspense } from 'react';
import { useHost } from '../runtime/context';
import { emit } from '../runtime/host';
import { useShellText } from '../runtime/shell-text';
import { AlertScreen } from '../ui/alert-screen';
import { ScreenSkeleton } from '../ui/skeleton';
import { ErrorBoundary } from './error-boundary';

/** Shows a skeleton while a screen's code loads, and a way to try again if it fails or throws. */
export function ScreenBoundary({ resetKey, children }: { resetKey?: unknown; children: ReactNode }) {
  const t = useShellText();
  const { element } = useHost();
  return (
    <ErrorBoundary
      resetKey={resetKey}
      onError={() => emit(element, 'wellness-error', { code: 'screen.failed' })}
      fallback={(retry) => (
        <AlertScreen title={t('crash.title')} text={t('crash.text')} action={t('retry')} onAction={retry} />
      )}
    >
      <Suspense fallback={<ScreenSkeleton heights={[56, 84, 84, 84]} />}>{children}</Suspense>
    </ErrorBoundary>
  );
}
