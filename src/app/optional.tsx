import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from './error-boundary';

/** A part that the screen can do without. It shows nothing while its code loads, or if that fails. */
export function Optional({ resetKey, children }: { resetKey?: unknown; children: ReactNode }) {
  return (
    <ErrorBoundary fallback={() => null} resetKey={resetKey}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
