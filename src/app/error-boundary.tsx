import { Component, type ReactNode } from 'react';
import { forgetFailedDownloads } from '../runtime/downloads';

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
