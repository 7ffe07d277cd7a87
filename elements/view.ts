import type { ComponentType } from 'react';
import type { Early } from './early';
// Dialogs need this small part of React DOM. Imported here, it shares React's chunk and saves a request.
import 'react-dom';
import { prepareFirstScreen } from '../src/app/frame/first-screen';
import { type Host, hostOf, type ShellLink } from '../src/runtime/host';
import { applyReset } from '../styles/reset';
import { sheet } from '../styles/stitches';
import type { AppElement } from './app-element';

/** What a shell shows. `show` is called anew whenever an attribute or a property changes. */
export interface View {
  node: HTMLElement;
  show(link: ShellLink & { early?(): Early | undefined }): void;
}

export interface ViewModule {
  /** `inner` is for a layer that goes around another view. */
  createView(stopped: AbortSignal, inner: Promise<View>): View | Promise<View>;
}

function adoptStyles({ shadowRoot: root }: HTMLElement) {
  // First, so that its rules never show half-written through those of the server's markup.
  if (root && !root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
  applyReset();
}

/** The view of a React app. React DOM is the largest download, so all that can do without it comes first. */
export function defineView(App: ComponentType<{ host: Host }>): (stopped: AbortSignal) => View {
  // A page that was open across an upgrade still has the older version's element.
  const tag = `wellness-view-${Math.random().toString(36).slice(2)}`;

  async function defineElement() {
    const { wrapApp, takeOverOnceDrawn } = await import('./app-element');
    if (!customElements.get(tag)) customElements.define(tag, wrapApp(App));
    return takeOverOnceDrawn;
  }

  return (stopped) => {
    const node = document.createElement(tag) as AppElement;
    node.style.display = 'contents';
    const defined = defineElement();
    // `show` reports the failure, if it is ever called.
    defined.catch(() => {});
    return {
      node,
      show(link) {
        const host = hostOf(link);
        adoptStyles(link.element);
        prepareFirstScreen(host);
        defined.then((takeOverOnceDrawn) => {
          if (stopped.aborted) return;
          if (!node.host && link.early) takeOverOnceDrawn(node, link.early);
          customElements.upgrade(node);
          node.host = host;
        }, link.fail);
      },
    };
  };
}
