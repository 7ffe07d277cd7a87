import type { Widget } from '../src/contract/widget';
import type { Controls, Position, ShellLink } from '../src/runtime/host';
import {
  apiOf,
  mirrorAttributes,
  mirroredAttributes,
  propertyOf,
  readAttribute,
  reportIfWrong,
} from './attributes';
import { askedServices, type Early, likelyLanguage, markupQuery, showMarkup } from './early';
import { createPlaceholder, placeholderSheet } from './placeholder';
import type { AppName, ViewName, ViewSource } from './tags';
import type { View } from './view';

/** These have no attribute: they are objects, and `prefill` is personal. */
const objectProperties = ['prefill', 'messages'];

/** In milliseconds. On a slow line the markup takes about this long, or four times that beside the chunks. */
const MARKUP_HEAD_START = 40;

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
    #opened:
      | { url: string; reply: Promise<Response>; request: AbortController; headStart: number }
      | undefined;
    #controls: Controls | undefined;
    #waiting: ((controls: Controls) => void)[] = [];
    #objects: Record<string, unknown> = {};
    #kept: Position = {};
    #scheduled = false;
    #early: Early | undefined;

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
      this.#opened = this.#shown = this.#controls = this.#early = undefined;
      this.#root.replaceChildren();
    }

    #retry = () => {
      this.#stop();
      this.#schedule();
    };

    #renew = async () => {
      const outdated = !!(await source.isOutdated?.(this));
      if (outdated) {
        const early = this.#early?.box.isConnected && this.#early;
        this.#kept.renewed = true;
        this.#retry();
        // Markup stays up, with whatever was pressed in it.
        if (early) {
          this.#update();
          this.#early = early;
          this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, early.sheet];
          this.#root.prepend(early.box);
        }
      }
      return outdated;
    };

    #fail = async () => {
      const shown = this.#shown;
      if ((await this.#renew()) || shown !== this.#shown) return;
      this.#stop();
      this.#root.append(createPlaceholder(this.#retry, likelyLanguage(this, apiOf(this, source.defaultApi))));
      const detail = { code: 'network.unreachable' };
      this.dispatchEvent(new CustomEvent('wellness-error', { detail, bubbles: true, composed: true }));
    };

    /** Loads the views side by side, and puts each inside the one before it. */
    #start(names: ViewName[], delay: number) {
      const life = new AbortController();
      const nest = async ([name = app, ...rest]: ViewName[]): Promise<View> => {
        const inner = rest.length > 0 ? nest(rest) : undefined;
        inner?.catch(() => {});
        return (await source.load(name, this)).createView(life.signal, inner as Promise<View>);
      };
      const view = delay ? new Promise((go) => setTimeout(go, delay)).then(() => nest(names)) : nest(names);
      this.#root.adoptedStyleSheets = [placeholderSheet()];
      this.#root.replaceChildren(createPlaceholder());
      return { names: `${names}`, view, life };
    }

    /** Asks for the business and, with a query, shows its first screen ahead of the app. */
    #open(url: string, query: string, api: string) {
      const request = new AbortController();
      // The markup may have come with the script, and a page of our own has it inside the tag.
      const carried = source.carried?.(url + query);
      const sent = carried || this.hasAttribute('standalone') ? '' : query;
      const asked = app !== 'teasers' && askedServices(this, api);
      const reply = fetch(url + sent + (asked ? `${sent ? '&' : '?'}services=${asked}` : ''), {
        signal: request.signal,
        credentials: 'omit',
      });
      const read = async (): Promise<Widget['markup']> =>
        sent ? (await (await reply).clone().json()).data.markup : (carried ?? JSON.parse(this.textContent));
      const show = (markup: Widget['markup']) => {
        const isLate = request.signal.aborted || this.#root.querySelector('[part=base]');
        if (markup?.language === likelyLanguage(this, api) && !isLate)
          this.#early = showMarkup(this.#root, markup, api);
      };
      // The app reports a failure, once it is there.
      reply.catch(() => {});
      if (query)
        read()
          .then(show)
          .catch(() => {});
      return { url, request, reply, headStart: sent ? MARKUP_HEAD_START : 0 };
    }

    #update() {
      let names: ViewName[] = [this.hasAttribute('isolated') ? 'frame' : app];
      if (readAttribute(this, 'display') === 'popup') names.unshift('popup');
      const isPlain = names[0] === app;
      // The frame asks for itself, and only a launcher needs the business's color outside it.
      const asks = names[0] !== 'frame' || app === 'teasers';
      if (readAttribute(this, 'routing') === 'hash') names.unshift('hash');
      // These have no routes and nothing personal, and a press in them must reach the page.
      if (app === 'teasers') names = [app];
      if (`${names}` !== this.#shown?.names) this.#stop();

      const code = readAttribute(this, 'code');
      const api = apiOf(this, source.defaultApi);
      const url = `${api}/api/v1/VerifyWidgetCodeByEntityType/${encodeURIComponent(code)}`;
      if (url !== this.#opened?.url) {
        this.#opened?.request.abort();
        // Markup is for an element that has shown nothing yet.
        if (this.#early?.box.isConnected) this.#stop();
        const query =
          isPlain && !this.#shown && !this.#kept.renewed && this.#waiting.length === 0
            ? markupQuery(this, api)
            : '';
        this.#opened = code && asks ? this.#open(url, query, api) : undefined;
      }

      this.#shown ??= this.#start(names, this.#opened?.headStart ?? 0);
      const { view, life } = this.#shown;
      const link = {
        element: this,
        api,
        code,
        reply: this.#opened?.reply,
        kept: this.#kept,
        retry: this.#retry,
        renew: this.#renew,
        fail: () => void (life.signal.aborted || this.#fail()),
        early: () => this.#early,
        connect: (controls: Controls | undefined) => {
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
