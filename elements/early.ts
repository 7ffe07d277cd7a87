// Shows the first screen as the server rendered it, and notes what is pressed there until the app takes over.
// This is in the loader, where every byte counts. `take-over.ts` has the rest.
import type { Widget } from '../src/contract/widget';
import { languageFor, type SavedLanguage, typedValue } from '../src/runtime/page-hints';

export interface Early {
  box: HTMLElement;
  sheet: CSSStyleSheet;
  pressed?: HTMLElement;
  /** Settles once the finger or the mouse button that is down has made its click. */
  released?: Promise<unknown>;
}

function stored(area: 'localStorage' | 'sessionStorage', key: string) {
  try {
    return JSON.parse(window[area].getItem(`wellness:${key}`) ?? '');
  } catch {}
}

type Saved = SavedLanguage & { draft?: { kind?: string; lines?: { id?: string }[] } };

/** It is under the plain code, unless another server's is. */
function savedFor(element: Element, api: string): Saved | undefined {
  const code = typedValue(element, 'code');
  const first = stored('localStorage', code);
  return ((first?.api ?? api) === api ? first : stored('localStorage', `${code} ${api}`))?.state;
}

/** The language that the app will settle on. */
export const likelyLanguage = (element: Element, api: string) =>
  languageFor(element, location.search, savedFor(element, api));

/** The query that asks for markup. It is empty where this client's first screen is not everybody's. */
export function markupQuery(element: HTMLElement & { messages?: unknown }, api: string): string {
  const tag = element.localName;
  const draft = savedFor(element, api)?.draft;
  const style = getComputedStyle(element);
  const differs =
    tag !== 'wellness-booking' ||
    draft?.kind ||
    draft?.lines?.length ||
    (['localStorage', 'sessionStorage'] as const).some((area) => stored(area, `:sign-in:${api}`)) ||
    /#wellness-|[?&](start|wellness-sign-in)=/.test(location.href) ||
    history.state?.[tag] ||
    element.messages ||
    // The server derives its shades from the business's color.
    ['accent', 'surface'].some((name) => style.getPropertyValue(`--wellness-${name}`));
  if (differs) return '';

  const theme = typedValue(element, 'theme');
  const query = new URLSearchParams({ markup: likelyLanguage(element, api) });
  if (theme === 'dark' || (theme === 'auto' && matchMedia('(prefers-color-scheme:dark)').matches))
    query.set('theme', 'dark');
  for (const name of ['service-id', 'facility-id', 'no-header'])
    if (element.hasAttribute(name)) query.set(name, typedValue(element, name));
  return `?${query}`;
}

/** The services that the element, the address or the draft names. The server lists a hidden one only to who asks. */
export const askedServices = (element: Element, api: string) =>
  [
    typedValue(element, 'service-id'),
    /(?:serviceids=|IvBusiness\/.+\/)([\w-]+)/.exec(location.href)?.[1],
    ...[savedFor(element, api)?.draft?.lines].flat().map((line) => line?.id),
  ]
    .filter(Boolean)
    .join();

export function showMarkup(
  root: ShadowRoot,
  { html, css }: NonNullable<Widget['markup']>,
  api: string,
): Early {
  const early: Early = { box: document.createElement('div'), sheet: new CSSStyleSheet() };
  const { box, sheet } = early;
  box.className = 'early';
  box.innerHTML = html.replaceAll(' src="/', ` src="${api}/`);
  // The app, which comes before it, stays unseen until it is ready to take over.
  sheet.replaceSync(`${css}.early{display:contents}:has(~.early),.early~.wait{display:none!important}`);

  box.onclick = ({ target }) => {
    const button = (target as Element).closest('button');
    if (!button) return;
    early.pressed?.removeAttribute('aria-busy');
    early.pressed = button;
    button.setAttribute('aria-busy', 'true');
  };
  box.onsubmit = () => false;
  box.onpointerdown = () => {
    early.released = new Promise((resolve) => {
      addEventListener('pointerup', () => setTimeout(resolve, 50), { once: true, capture: true });
      addEventListener('pointercancel', resolve, { once: true, capture: true });
      addEventListener('click', () => setTimeout(resolve), { once: true, capture: true });
    });
  };

  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  root.lastElementChild?.before(box);
  return early;
}
