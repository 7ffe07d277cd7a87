// `routing="hash"`: keeps the app's route in the host's history.
import { trackHistory } from '../../src/runtime/history';
import type { ShellLink, Trail } from '../../src/runtime/host';
import { readAttribute } from '../attributes';
import type { View } from '../view';

const claimed = new Set<string>();

/** The element's name in a hash. It is the same after a reload, and no other element has it. */
function claimKey(element: HTMLElement, stopped: AbortSignal): string {
  const tag = element.localName;
  const peers = (element.getRootNode() as ParentNode).querySelectorAll(`${tag}[routing=hash]`);
  const keyAt = (place: number) => (place > 0 ? `${tag}-${place + 1}` : tag);
  let place = [...peers].indexOf(element);
  while (claimed.has(keyAt(place))) place++;
  const key = keyAt(place);
  claimed.add(key);
  stopped.addEventListener('abort', () => claimed.delete(key));
  return key;
}

const OURS = /^#wellness-[\w-]+\//;
const isFree = (hash: string) => !hash || OURS.test(hash);

/** Follows a link to one of our routes, which a theme's smooth scrolling cancels like any link to a hash. */
function rescueLink(event: MouseEvent, prefix: string) {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link?.hash.startsWith(prefix) || link.href.split('#')[0] !== location.href.split('#')[0]) return;
  setTimeout(() => event.defaultPrevented && location.assign(link.href));
}

/**
 * Each entry's state holds the route of every element, beside whatever the host keeps there. So Back and a
 * reload work even where the hash is taken, by another element or by the host, whose own is never replaced.
 * A pop-up has a route only while it is open, so opening it adds an entry and Back from there closes it.
 */
function createTrail({ element, kept }: ShellLink, stopped: AbortSignal) {
  const key = claimKey(element, stopped);
  const isPopup = readAttribute(element, 'display') === 'popup';
  const prefix = `#${key}/`;
  const inHash = () => location.hash.startsWith(prefix);
  const saved = (): string | undefined =>
    inHash() ? location.hash.slice(prefix.length - 1) : history.state?.[key];
  const listeners = new Set<(path: string) => void>();
  let current = saved() ?? '';
  let isOpen = !isPopup || saved() !== undefined;
  if (isPopup && isOpen && !kept?.open) element.open?.();

  function show(path: string) {
    current = path;
    for (const listener of listeners) listener(path);
  }

  function addressOf(path: string | undefined, isNew: boolean) {
    const url = new URL(location.href);
    // A pop-up's entry is its own, though it may have been added before the app had a route.
    if (inHash() || ((isNew || (isPopup && path)) && isFree(url.hash))) url.hash = path ? key + path : '';
    return url;
  }

  function arrive(direction: number) {
    // What is behind a pop-up that the client has closed stays closed.
    if (!isOpen && direction < 0 && saved() !== undefined) entries.replace(undefined);
    const path = saved();
    if (isPopup) {
      isOpen = path !== undefined;
      element[isOpen ? 'open' : 'close']?.();
    }
    if (path !== undefined && (path !== current || inHash())) show(path);
    return isOpen ? current : undefined;
  }

  const entries = trackHistory(
    { key, shown: isOpen ? current : undefined, addressOf, arrive, show },
    stopped,
  );
  addEventListener('click', (event) => rescueLink(event, prefix), { capture: true, signal: stopped });

  const trail: Trail = {
    path: () => current,
    record(path, move) {
      if (move === 'back') return isOpen ? entries.back(path) : show(path);
      current = path;
      if (!isOpen) return;
      // Nothing is written until the client takes a step.
      if (move === 'replace' && saved() === undefined) entries.assume(path);
      else entries[move](path);
    },
    follow(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };

  function followPopup(isNowOpen: boolean) {
    if (!isPopup || isNowOpen === isOpen) return;
    isOpen = isNowOpen;
    // Closing does not go back, which would cancel a navigation that the host starts at the same time.
    if (isOpen) entries.push(current);
    else entries.replace(undefined);
  }
  return { trail, followPopup };
}

export async function createView(stopped: AbortSignal, inner: Promise<View>): Promise<View> {
  const { node, show } = await inner;
  let routing: ReturnType<typeof createTrail> | undefined;
  let code: string | undefined;
  return {
    node,
    show(link) {
      routing ??= createTrail(link, stopped);
      const { trail, followPopup } = routing;
      followPopup(!!link.kept?.open);
      // Another business starts from its opening screen.
      if (code && code !== link.code) trail.record('', 'replace');
      code = link.code;
      show({ ...link, trail });
    },
  };
}
