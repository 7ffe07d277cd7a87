// The only module of the elements that imports React DOM, so that it gets a chunk of its own.
import r2wc from '@r2wc/react-to-web-component';
import type { ComponentType } from 'react';
import type { Host } from '../src/runtime/host';

export interface AppElement extends HTMLElement {
  host?: Host;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

export { takeOverOnceDrawn } from './take-over';

/** Wraps a React app as the element that lives inside a shell's shadow root. Setting `host` renders it. */
export function wrapApp(App: ComponentType<{ host: Host }>): CustomElementConstructor {
  // A prop with no type is passed as it is, and not through an attribute.
  const Wrapped = r2wc(App, { props: { host: undefined } }) as new () => AppElement;

  return class extends Wrapped {
    override connectedCallback() {
      if (this.host) super.connectedCallback();
    }

    // r2wc unmounts at once, which would lose the screen when the host only moves the element.
    override disconnectedCallback() {
      queueMicrotask(() => this.isConnected || super.disconnectedCallback());
    }
  };
}
