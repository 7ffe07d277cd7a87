// `isolated`: stands in for the app, which runs in a frame on the server's origin. See `frame-page.ts`.
import type { ShellLink } from '../../src/runtime/host';
import { emit, pageAround } from '../../src/runtime/page';
import { announceSignOut, followSignOuts, lastSignOut } from '../../src/runtime/sign-out-news';
import { readAttribute } from '../attributes';
import { type FromFrame, forwarded, type ToFrame } from '../frame-messages';
import type { View } from '../view';
import { create, defineStyles } from './dom';
import { unseenOf, watchSight } from './frame-sight';
import { createThemeWatcher, themeOf } from './frame-theme';
import { nameKeyOf, wordsFor } from './words';

/** A frame that the browser has blocked reports `load` too, and then says nothing. */
const GREETING_PATIENCE = 3000;

// A frame is see-through only if its page has the same color scheme.
const adoptStyles = defineStyles(`
.frame { display: block; width: 100%; height: 640px; max-height: 100%; border: 0; color-scheme: light dark; scroll-margin: 80px 0 0 }
.refusal { all: initial; display: block; padding: 48px 24px; border: 1px solid #8884; border-radius: 14px; color: inherit;
  font: 16px/1.5 var(--wellness-font, system-ui); text-align: center }
.refusal b { display: block; margin-bottom: 4px; font-size: 18px }
.sheet .refusal { border: 0; color: CanvasText }
`);

/** A framework's reactive objects cannot be posted as they are. */
const plain = <Value>(value: Value | undefined): Value | null => JSON.parse(JSON.stringify(value ?? null));

export function createView(stopped: AbortSignal): View {
  const node = create('div');
  node.style.display = 'contents';
  let link: ShellLink;
  let frame: HTMLIFrameElement | undefined;
  let greeted = false;
  let height = 0;

  const post = (message: ToFrame) =>
    greeted && frame?.contentWindow?.postMessage(message, new URL(frame.src).origin);
  const tellAddress = () => post({ type: 'address', address: location.href });

  function configure() {
    const { element, popup, trail } = link;
    tellAddress();
    post({
      type: 'configure',
      attributes: {
        ...Object.fromEntries(forwarded.map((name) => [name, readAttribute(element, name) || null])),
        'no-header': element.hasAttribute('no-header') ? '' : null,
      },
      prefill: plain(element.prefill),
      messages: plain(element.messages),
      theme: themeOf(element),
      pageLanguage: (element.parentElement?.closest<HTMLElement>('[lang]') ?? document.documentElement).lang,
      popup,
      route: trail?.path(),
    });
  }

  function tellSight() {
    const unseen = frame && unseenOf(frame);
    if (frame && unseen) post({ type: 'sight', ...unseen, scrolls: frame.clientHeight < height });
  }

  async function refuse({ element }: ShellLink) {
    const words = await wordsFor(element);
    const title = create('b', {}, new Text(words('notAllowedTitle')));
    frame?.replaceWith(
      create('div', { class: 'refusal', role: 'alert' }, title, new Text(words('notAllowedText'))),
    );
    console.error(`<${element.localName}>: ${location.origin} is not among the business's allowedOrigins.`);
    emit(element, 'wellness-error', { code: 'request.originNotAllowed' });
  }

  async function hear(message: FromFrame, from: HTMLIFrameElement) {
    const { element, trail, page = pageAround(element) } = link;
    switch (message.type) {
      // Again after every move of the element, which reloads its frame.
      case 'loaded': {
        greeted = true;
        post({ type: 'signedOut', at: lastSignOut(link.api) });
        configure();
        import('../../src/runtime/source')
          .then(({ knownSource }) => post({ type: 'source', source: knownSource() }))
          .catch(() => {});
        const call =
          (method: 'navigate' | 'reset' | 'signOut') =>
          (path = '') =>
            post({ type: 'call', method, path: String(path) });
        return link.connect({ navigate: call('navigate'), reset: call('reset'), signOut: call('signOut') });
      }
      case 'signedOut':
        return announceSignOut(link.api, message.at);
      case 'refused':
        return refuse(link);
      case 'height':
        height = message.pixels;
        if (!link.popup) from.style.height = `${height}px`;
        return tellSight();
      case 'event':
        return emit(element, message.name, message.detail);
      case 'stateQuestion':
        return post({ type: 'stateAnswer', allowed: await page.selectState(message.detail) });
      case 'attributes':
        for (const [name, value] of Object.entries(message.attributes)) {
          if (name !== 'code' && !forwarded.includes(name)) continue;
          if (value === null) element.removeAttribute(name);
          else element.setAttribute(name, value);
        }
        return;
      case 'route':
        return trail?.record(message.path, message.move);
      case 'leave':
        return /^https?:/.test(message.url) && page.leave(message.url, message.how);
      case 'rewrite':
        return page.rewrite(message.url);
      case 'reveal':
        return link.popup || from.scrollIntoView({ block: message.block });
      case 'escape':
        return link.popup && element.close?.();
    }
  }

  function begin({ api, element, trail }: ShellLink) {
    const listening = { signal: stopped };
    adoptStyles(element);
    watchSight(element, tellSight, stopped);
    followSignOuts(api, (at) => post({ type: 'signedOut', at }), stopped);
    // A page can change its address unannounced, so it is sent again whenever the client turns to the frame.
    for (const type of ['blur', 'popstate']) addEventListener(type, tellAddress, listening);
    if (trail)
      stopped.addEventListener(
        'abort',
        trail.follow((path) => post({ type: 'route', path })),
      );
    addEventListener(
      'message',
      ({ data, origin, source }: MessageEvent<FromFrame | null>) => {
        if (data && frame && source === frame.contentWindow && origin === new URL(frame.src).origin)
          void hear(data, frame);
      },
      listening,
    );
  }

  /** A new frame and not a new address, which would add to the host's history. */
  function load(src: string) {
    const next = create('iframe', {
      src,
      class: 'frame',
      part: 'frame',
      title: link.element.localName,
      allow: 'camera; microphone; geolocation; autoplay; clipboard-write',
      referrerpolicy: 'origin',
    });
    if (link.popup) next.style.height = '100%';
    next.onload = () =>
      setTimeout(() => next === frame && next.isConnected && !greeted && link.fail(), GREETING_PATIENCE);
    frame = next;
    greeted = false;
    link.connect(undefined);
    node.replaceChildren(next, createThemeWatcher(configure));
  }

  return {
    node,
    show(next) {
      if (!frame) begin(next);
      link = next;
      const { api, code, element } = link;
      const query = new URLSearchParams({ code, origin: location.origin });
      const { href } = new URL(`${api}/frame/${element.localName}?${query}`, location.href);
      if (href === frame?.src) configure();
      else load(href);
      wordsFor(element).then((words) => frame?.setAttribute('title', words(nameKeyOf(element))), link.fail);
    },
  };
}
