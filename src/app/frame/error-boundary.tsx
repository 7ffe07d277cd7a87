import { Component, type ReactNode, Suspense } from 'react';
import { forgetFailedDownloads } from '../../runtime/downloads';

interface Props {
  fallback(retry: () => void): ReactNode;
  onError?(): void;
  /** A change in this, such as a new route, gives the children another chance. */
  readonly resetKey?: unknown;
  readonly children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch() {
    forgetFailedDownloads();
    this.props.onError?.();
  }

  override componentDidUpdate(before: Props) {
    if (this.state.failed && before.resetKey !== this.props.resetKey) this.retry();
  }

  retry = () => this.setState({ failed: false });

  override render() {
    return this.state.failed ? this.props.fallback(this.retry) : this.props.children;
  }
}

/** A part that the screen can do without. It shows nothing while its code loads, or if that fails. */
export function Optional({ resetKey, children }: { resetKey?: unknown; children: ReactNode }) {
  return (
    <ErrorBoundary fallback={() => null} resetKey={resetKey}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
