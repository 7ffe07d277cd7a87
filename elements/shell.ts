import type { Controls, ShellLink } from '../src/runtime/host';
import { createPlaceholder, placeholderSheet } from './placeholder';
import type { ViewModule } from './view';

const textAttributes = [
  'code',
  'api',
  'theme',
  'service-id',
  'facility-id',
  'promo-code',
  'form',
  'consultation-id',
];
const attributes = [...textAttributes, 'no-header'];
const propertyOf = (attribute: string) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * The element that the host page sees. It is small enough to be in the loader, so it can show a skeleton
 * and ask the server for the first screen while the React app is still on its way.
 */
export function createShell(
  defaultApi: string,
  loadView: (element: HTMLElement) => Promise<ViewModule>,
): CustomElementConstructor {
  class Shell extends HTMLElement implements Controls {
    static observedAttributes = [...attributes, 'lang'];

    #root = this.attachShadow({ mode: 'open' });
    #view: InstanceType<ViewModule['View']> | undefined;
    #opened: { url: string; reply: Promise<Response>; request: AbortController } | undefined;
    #controls: Controls | undefined;
    #waiting: ((controls: Controls) => void)[] = [];
    #scheduled = false;

    connectedCallback() {
      // A property set before the upgrade would hide the accessor of its name.
      for (const name of attributes.map(propertyOf)) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
      }
      this.#schedule();
    }

    disconnectedCallback() {
      this.#schedule();
    }

    attributeChangedCallback() {
      this.#schedule();
    }

    navigate(path: string) {
      this.#control((controls) => controls.navigate(path));
    }

    reset() {
      this.#control((controls) => controls.reset());
    }

    signOut() {
      this.#control((controls) => controls.signOut());
    }

    #control(command: (controls: Controls) => void) {
      if (this.#controls) command(this.#controls);
      else this.#waiting.push(command);
    }

    /** Waits a microtask, so that a move is not taken for a removal and several changes count as one. */
    #schedule() {
      if (this.#scheduled) return;
      this.#scheduled = true;
      queueMicrotask(() => {
        this.#scheduled = false;
        if (this.isConnected) this.#update();
        else this.#stop();
      });
    }

    #stop() {
      this.#opened?.request.abort();
      this.#opened = this.#view = undefined;
      this.#root.replaceChildren();
    }

    #retry = () => {
      this.#stop();
      this.#schedule();
    };

    #fail = () => {
      this.#stop();
      this.#root.append(createPlaceholder(this, this.#retry));
      const detail = { code: 'network.unreachable' };
      this.dispatchEvent(new CustomEvent('wellness-error', { detail, bubbles: true, composed: true }));
    };

    #update() {
      const code = this.getAttribute('code')?.trim() ?? '';
      const api = (this.getAttribute('api')?.trim() || defaultApi).replace(/\/+$/, '');
      const url = `${api}/api/v1/VerifyWidgetCodeByEntityType/${encodeURIComponent(code)}`;

      if (url !== this.#opened?.url) {
        this.#opened?.request.abort();
        this.#opened = undefined;
        if (code) {
          const request = new AbortController();
          this.#opened = { url, request, reply: fetch(url, { signal: request.signal, credentials: 'omit' }) };
          // The app reports the failure, once it is there.
          this.#opened.reply.catch(() => {});
        }
      }
      if (!this.#view) {
        this.#root.adoptedStyleSheets = [placeholderSheet()];
        this.#root.replaceChildren(createPlaceholder(this));
      }

      const link: ShellLink = {
        element: this,
        api,
        code,
        reply: this.#opened?.reply,
        retry: this.#retry,
        fail: this.#fail,
        connect: (controls) => {
          this.#controls = controls;
          if (controls) for (const command of this.#waiting.splice(0)) command(controls);
        },
      };
      loadView(this).then(({ View }) => {
        if (!this.isConnected || link.reply !== this.#opened?.reply) return;
        this.#view ??= new View();
        this.#view.show(link);
        if (!this.#view.parentNode) this.#root.prepend(this.#view);
      }, this.#fail);
    }
  }

  for (const attribute of attributes) {
    const isText = textAttributes.includes(attribute);
    Object.defineProperty(Shell.prototype, propertyOf(attribute), {
      get(this: Shell) {
        return isText ? this.getAttribute(attribute) : this.hasAttribute(attribute);
      },
      set(this: Shell, value: unknown) {
        if (value === null || value === undefined || value === false) this.removeAttribute(attribute);
        else this.setAttribute(attribute, isText ? String(value) : '');
      },
    });
  }
  return Shell;
}
