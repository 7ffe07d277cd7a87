// The entry of `/embed/frame.js`, which runs inside an isolated element's frame. It shows an ordinary element
// there, and passes everything between that and `layers/frame.ts` on the host's page.
import type { Source } from '../src/contract/sources';
import type { Controls, ShellLink, Trail } from '../src/runtime/host';
import type { Page } from '../src/runtime/page';
import type { EventDetails } from '../src/runtime/public-types';
import { announceSignOut, followSignOuts } from '../src/runtime/sign-out-news';
import {
  type Attributes,
  type Configuration,
  type FromFrame,
  forwarded,
  type ToFrame,
} from './frame-messages';

/** What the server writes into the page. Without `tag`, it has refused the origin. */
interface Settings {
  origin: string;
  tag?: string;
  code: string;
}

type Inner = ShellLink['element'] & Controls & { outside: Partial<ShellLink> };

const relayed = ['ready', 'step', 'booked', 'cancelled', 'rsvp-answered', 'error'] as const;

const { origin, tag, code }: Settings = JSON.parse(document.body.dataset.settings ?? '');
const tell = (message: FromFrame) => parent.postMessage(message, origin);
const root = document.documentElement;

let address = origin;
let source: Source | undefined;
let route = '';
let unseenAbove = 0;
const stateAnswers: ((allowed: boolean) => void)[] = [];
const followers = new Set<(path: string) => void>();

const page: Page = {
  address: () => new URL(address),
  source: () => source,
  rewrite(url) {
    address = new URL(url, address).href;
    tell({ type: 'rewrite', url: address });
  },
  leave: (url, how = 'assign') => tell({ type: 'leave', url: new URL(url, address).href, how }),
  selectState(detail) {
    tell({ type: 'stateQuestion', detail });
    return new Promise((resolve) => stateAnswers.push(resolve));
  },
};

const trail: Trail = {
  path: () => route,
  record(path, move) {
    if (move !== 'back') route = path;
    tell({ type: 'route', path, move });
  },
  follow(listener) {
    followers.add(listener);
    return () => void followers.delete(listener);
  },
};

/** Tells the host what it could see for itself if there were no frame. */
function report(element: Inner): MutationObserver {
  for (const event of relayed) {
    const name: keyof EventDetails = `wellness-${event}`;
    element.addEventListener(name, (fired) =>
      tell({ type: 'event', name, detail: (fired as CustomEvent).detail }),
    );
  }

  const tellHeight = () =>
    tell({ type: 'height', pixels: Math.ceil(element.getBoundingClientRect().height) });
  new ResizeObserver(() => element.offsetHeight > 0 && tellHeight()).observe(element);

  element.shadowRoot?.addEventListener('focusin', (event) => {
    const [target, from] = [event.target as Element, (event as FocusEvent).relatedTarget as Element | null];
    if (target.closest('dialog') && !from?.closest('dialog')) tell({ type: 'reveal', block: 'nearest' });
    if (target.matches('h2') && target.getBoundingClientRect().top < unseenAbove)
      tell({ type: 'reveal', block: 'start' });
  });

  addEventListener('keydown', ({ key, defaultPrevented }) => {
    const isTaken = defaultPrevented || element.shadowRoot?.querySelector('dialog[open]');
    if (key === 'Escape' && !isTaken) tell({ type: 'escape' });
  });

  // The app changes these itself, when the client chooses another state.
  const changes = new MutationObserver((records) => {
    const names = records.map(({ attributeName }) => attributeName ?? '');
    const attributes: Attributes = Object.fromEntries(
      names.map((name) => [name, element.getAttribute(name)]),
    );
    tell({ type: 'attributes', attributes });
    // The server has checked the host against one code. For another, the host loads another frame.
    if ('code' in attributes) element.remove();
  });
  changes.observe(element, { attributeFilter: ['code', 'service-id', 'facility-id'] });
  return changes;
}

function show(element: Inner) {
  element.setAttribute('code', code);
  const changes = report(element);

  function configure({ attributes, prefill, messages, theme, pageLanguage, popup, ...rest }: Configuration) {
    for (const name of forwarded) {
      const value = attributes[name] ?? null;
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    changes.takeRecords();
    for (const [name, value] of Object.entries(theme)) element.style.setProperty(`--wellness-${name}`, value);
    element.style.height = popup ? '100dvh' : '';
    root.lang = pageLanguage || navigator.language;
    const outside = { page, popup, isFramed: true, trail: rest.route === undefined ? undefined : trail };
    Object.assign(element, { outside, prefill, messages });
    if (element.isConnected || element.getAttribute('code') !== code) return;
    route = rest.route ?? '';
    document.body.append(element);
  }

  addEventListener('message', (event: MessageEvent<ToFrame | null>) => {
    if (event.origin !== origin || event.source !== parent) return;
    const message = event.data;
    if (message?.type === 'configure') configure(message);
    if (message?.type === 'signedOut') announceSignOut(location.origin, message.at);
    if (message?.type === 'address') address = message.address;
    if (message?.type === 'source') source = message.source;
    if (message?.type === 'stateAnswer') stateAnswers.shift()?.(message.allowed);
    if (message?.type === 'call' && ['navigate', 'reset', 'signOut'].includes(message.method))
      element[message.method](message.path);
    if (message?.type === 'route') {
      route = message.path;
      for (const follower of followers) follower(route);
    }
    if (message?.type === 'sight') {
      unseenAbove = message.above;
      root.style.setProperty('--unseen-above', `${message.above}px`);
      root.style.setProperty('--unseen-below', `${message.below}px`);
      root.style.overflowY = message.scrolls ? 'auto' : 'hidden';
    }
  });

  // A scroll bar would flash whenever the content grows ahead of the frame.
  Object.assign(root.style, { colorScheme: 'light dark', overflowY: 'hidden' });
  tell({ type: 'loaded' });
  followSignOuts(location.origin, (at) => tell({ type: 'signedOut', at }));
}

if (tag) show(document.createElement(tag) as Inner);
else tell({ type: 'refused' });
