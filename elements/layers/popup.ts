// `display="popup"`: a launcher, and a modal dialog in which the inner view stays mounted while it is closed.
import type { ShellLink } from '../../src/runtime/host';
import { type Page, pageAround } from '../../src/runtime/page';
import { fromHex, palette } from '../../styles/palette';
import { toRgb } from '../../styles/to-rgb';
import type { View } from '../view';
import { create } from './dom';
import { adoptPopupStyles } from './popup-styles';
import { nameKeyOf, wordsFor } from './words';

const AWAY = 'wellness::away';
const placeOf = (element: HTMLElement) => `${location.pathname} ${element.localName}`;

/** Notes that the client has left from the pop-up, to pay or to sign in, and expects it on coming back. */
function rememberingLeave(element: HTMLElement): Page {
  const page = pageAround(element);
  return {
    ...page,
    leave(url, how) {
      try {
        sessionStorage.setItem(AWAY, placeOf(element));
      } catch {}
      page.leave(url, how);
    },
  };
}

function hasComeBack(element: HTMLElement): boolean {
  try {
    if (sessionStorage.getItem(AWAY) !== placeOf(element)) return false;
    sessionStorage.removeItem(AWAY);
    return true;
  } catch {
    return false;
  }
}

/** The app reads the same reply, and is the one to report what is wrong with it. */
const colorIn = (reply: ShellLink['reply']): Promise<string | undefined> | undefined =>
  reply
    ?.then((response) => response.clone().json())
    .then(({ data }) => data.business.widgetBannerColor)
    .catch(() => undefined);

/** A page builder puts empty paragraphs and line breaks between the tags. */
const isLabel = (node: Node) =>
  !!node.textContent?.trim() || (node instanceof Element && !node.matches('br, p:not(:has(:not(br)))'));

/** Neither the browser nor a theme's smooth scrolling may move the page behind the pop-up. */
function keepScrolling(event: Event) {
  event.stopPropagation();
  const path = event.composedPath();
  const inside = path.slice(0, path.indexOf(event.currentTarget as EventTarget));
  const scrolls = (box: EventTarget) =>
    box instanceof Element &&
    /auto|scroll/.test(getComputedStyle(box).overflow) &&
    (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
  const isZoom = event instanceof WheelEvent ? event.ctrlKey : (event as TouchEvent).touches.length > 1;
  if (event.cancelable && !isZoom && !inside.some(scrolls)) event.preventDefault();
}

export function createView(stopped: AbortSignal, inner: Promise<View>): View {
  const slot = create('slot');
  const usualLabel = create('span');
  const launcher = create(
    'button',
    { class: 'launcher', part: 'launcher', 'aria-haspopup': 'dialog' },
    slot,
    usualLabel,
  );
  const dismiss = create('button', { class: 'dismiss' });
  const sheet = create(
    'div',
    { class: 'sheet' },
    create('div', { class: 'wait' }, create('i'), create('i'), create('i')),
  );
  const dialog = create('dialog', { class: 'popup', part: 'popup' }, dismiss, sheet);
  const node = create('div', { class: 'layer' });
  let shown: ShellLink | undefined;
  let page: Page;
  let color: Promise<string | undefined> | undefined;

  // A slot's own fallback would give way to the mere line break between the element's tags.
  function label() {
    usualLabel.hidden = slot.assignedNodes().some(isLabel);
    slot.hidden = !usualLabel.hidden;
    dialog.ariaLabel = (usualLabel.hidden && shown?.element.textContent?.trim()) || usualLabel.textContent;
  }
  slot.addEventListener('slotchange', label);

  function begin({ element }: ShellLink) {
    adoptPopupStyles(element);
    page = rememberingLeave(element);
    // The visitor may go on to other pages before they open it.
    import('../../src/runtime/source').then(({ keepSource }) => keepSource()).catch(() => {});
    const [open, close] = [() => element.open?.(), () => element.close?.()];
    launcher.onclick = () => {
      // Safari does not focus a clicked button, and the dialog hands the focus back to what had it.
      launcher.focus();
      open();
    };
    dismiss.onclick = close;
    dialog.addEventListener('close', () => dialog.open || close());
    // A press on the dialog itself is one on its backdrop. The app's own dialogs are inside, and cancel too.
    for (const type of ['cancel', 'mousedown'])
      dialog.addEventListener(type, ({ target }) => target === dialog && close());
    for (const type of ['wheel', 'touchmove'])
      dialog.addEventListener(type, keepScrolling, { passive: false });
    if (hasComeBack(element)) open();
  }

  async function paint(element: HTMLElement) {
    const banner = await color;
    const accent =
      toRgb(getComputedStyle(element).getPropertyValue('--wellness-accent')) ?? (banner && fromHex(banner));
    if (!accent) return;
    node.style.cssText = '';
    for (const [name, value] of Object.entries(palette(accent, 'light')))
      node.style.setProperty(`--derived-${name}`, value);
  }

  async function draw(link: ShellLink) {
    const words = await wordsFor(link.element);
    if (link !== shown || stopped.aborted) return;
    usualLabel.textContent = words(nameKeyOf(link.element));
    dismiss.ariaLabel = words('close');
    if (!launcher.parentNode) node.append(launcher, dialog);
    label();

    const isOpen = !!link.kept?.open;
    // A dialog that has been moved is still open, but no longer modal.
    if (dialog.open && !(isOpen && dialog.matches(':modal'))) dialog.close();
    if (isOpen && !dialog.open) dialog.showModal();

    const view = await inner;
    if (link !== shown || stopped.aborted) return;
    view.show({ ...link, page, popup: isOpen ? 'open' : 'closed' });
    if (!view.node.parentNode) sheet.prepend(view.node);
  }

  return {
    node,
    show(link) {
      if (!shown) begin(link);
      if (link.reply !== shown?.reply) color = colorIn(link.reply);
      shown = link;
      const theme = link.element.getAttribute('theme');
      sheet.style.colorScheme = theme === 'auto' ? 'light dark' : theme === 'dark' ? theme : 'light';
      void paint(link.element);
      draw(link).catch(link.fail);
    },
  };
}
