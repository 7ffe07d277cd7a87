import r2wc from '@r2wc/react-to-web-component';
import type { ComponentType } from 'react';
import { type Host, hostOf, type ShellLink } from '../src/runtime/host';
import { applyReset } from '../styles/reset';
import { sheet } from '../styles/stitches';

interface WrappedElement extends HTMLElement {
  host: Host;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

export interface ViewModule {
  View: new () => HTMLElement & { show(link: ShellLink): void };
}

/** Wraps a React app as the element that lives inside a shell's shadow root. */
export function defineView(tag: string, App: ComponentType<{ host: Host }>): ViewModule['View'] {
  // A prop with no type is passed as it is, and not through an attribute.
  const Wrapped = r2wc(App, { props: { host: undefined } }) as new () => WrappedElement;

  class View extends Wrapped {
    show(link: ShellLink) {
      this.host = hostOf(link);
    }

    override connectedCallback() {
      const root = this.getRootNode() as ShadowRoot;
      if (!root.adoptedStyleSheets.includes(sheet))
        root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
      applyReset();
      this.style.display = 'contents';
      super.connectedCallback();
    }

    // r2wc unmounts at once, which would lose the screen when the host only moves the element.
    override disconnectedCallback() {
      queueMicrotask(() => this.isConnected || super.disconnectedCallback());
    }
  }

  customElements.define(tag, View);
  return View;
}
