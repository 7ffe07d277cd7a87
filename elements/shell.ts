import type { Controls, Position, ShellLink } from '../src/runtime/host';
import { mirrorAttributes, mirroredAttributes, propertyOf, readAttribute, reportIfWrong } from './attributes';
import { createPlaceholder, placeholderSheet } from './placeholder';
import type { AppName, ViewName, ViewSource } from './tags';
import type { View } from './view';

/** These have no attribute: they are objects, and `prefill` is personal. */
const objectProperties = ['prefill', 'messages'];

/**
 * The element that the host page sees. It is small enough to be in the loader, so it can show a skeleton
 * and ask the server for the first screen while the React app is still on its way.
 */
export function createShell(app: AppName, source: ViewSource): CustomElementConstructor {
  class Shell extends HTMLElement implements Controls {
    static observedAttributes = [...mirroredAttributes, 'lang'];

    /** Set by the page inside an isolated element's frame, which speaks for the host. */
    declare outside?: Partial<ShellLink>;

    #root = this.attachShadow({ mode: 'open' });
    #shown: { names: string; view: Promise<View>; life: AbortController } | undefined;
    #opened: { url: string; reply: Promise<Response>; request: AbortController } | undefined;
    #controls: Controls | undefined;
    #waiting: ((controls: Controls) => void)[] = [];
    #objects: Record<string, unknown> = {};
    #kept: Position = {};
    #scheduled = false;

    static {
      for (const name of objectProperties) {
        Object.defineProperty(Shell.prototype, name, {
          get(this: Shell) {
            return this.#objects[name] ?? null;
          },
          set(this: Shell, value: unknown) {
            this.#objects[name] = value;
            this.#schedule();
          },
        });
      }
    }

    connectedCallback() {
      // A property set before the upgrade would hide the accessor of its name.
      for (const name of [...mirroredAttributes.map(propertyOf), ...objectProperties]) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
      }
      this.#schedule();
    }

    disconnectedCallback() {
      this.#schedule();
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null) {
      if (before !== now) reportIfWrong(this, name);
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

    open() {
      this.#kept.open = true;
      this.#schedule();
    }

    close() {
      this.#kept.open = false;
      this.#schedule();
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
        if (this.isConnected) return this.#update();
        if (this.#shown) this.#kept = {};
        this.#stop();
      });
    }

    #stop() {
      this.#opened?.request.abort();
      this.#shown?.life.abort();
      this.#opened = this.#shown = this.#controls = undefined;
      this.#root.replaceChildren();
    }

    #retry = () => {
      this.#stop();
      this.#schedule();
    };

    #renew = async () => {
      const outdated = !!(await source.isOutdated?.(this));
      if (outdated) {
        this.#kept.renewed = true;
        this.#retry();
      }
      return outdated;
    };

    #fail = async () => {
      const shown = this.#shown;
      if ((await this.#renew()) || shown !== this.#shown) return;
      this.#stop();
      this.#root.append(createPlaceholder(this, this.#retry));
      const detail = { code: 'network.unreachable' };
      this.dispatchEvent(new CustomEvent('wellness-error', { detail, bubbles: true, composed: true }));
    };

    /** Loads the views side by side, and puts each inside the one before it. */
    #start(names: ViewName[]) {
      const life = new AbortController();
      const nest = async ([name = app, ...rest]: ViewName[]): Promise<View> => {
        const inner = rest.length > 0 ? nest(rest) : undefined;
        inner?.catch(() => {});
        return (await source.load(name, this)).createView(life.signal, inner as Promise<View>);
      };
      const view = nest(names);
      this.#root.adoptedStyleSheets = [placeholderSheet()];
      this.#root.replaceChildren(createPlaceholder(this));
      return { names: `${names}`, view, life };
    }

    #update() {
      const names: ViewName[] = [this.hasAttribute('isolated') ? 'frame' : app];
      if (readAttribute(this, 'display') === 'popup') names.unshift('popup');
      // The frame asks for itself, and only a launcher needs the business's color outside it.
      const asks = names[0] !== 'frame';
      if (readAttribute(this, 'routing') === 'hash') names.unshift('hash');
      if (`${names}` !== this.#shown?.names) this.#stop();

      const code = readAttribute(this, 'code');
      const api = (readAttribute(this, 'api') || source.defaultApi).replace(/\/+$/, '');
      const url = `${api}/api/v1/VerifyWidgetCodeByEntityType/${encodeURIComponent(code)}`;
      if (url !== this.#opened?.url) {
        this.#opened?.request.abort();
        this.#opened = undefined;
        if (code && asks) {
          const request = new AbortController();
          this.#opened = { url, request, reply: fetch(url, { signal: request.signal, credentials: 'omit' }) };
          // The app reports the failure, once it is there.
          this.#opened.reply.catch(() => {});
        }
      }

      this.#shown ??= this.#start(names);
      const { view, life } = this.#shown;
      const link: ShellLink = {
        element: this,
        api,
        code,
        reply: this.#opened?.reply,
        kept: this.#kept,
        retry: this.#retry,
        renew: this.#renew,
        fail: () => void (life.signal.aborted || this.#fail()),
        connect: (controls) => {
          if (life.signal.aborted) return;
          this.#controls = controls;
          if (controls) for (const command of this.#waiting.splice(0)) command(controls);
        },
        ...this.outside,
      };
      view
        .then(({ node, show }) => {
          if (life.signal.aborted || link.reply !== this.#opened?.reply) return;
          show(link);
          if (!node.parentNode) this.#root.prepend(node);
        })
        .catch(link.fail);
    }
  }

  mirrorAttributes(Shell.prototype);
  return Shell;
}
