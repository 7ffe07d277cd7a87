// Swaps the server's markup for the app's own screen within one frame, and repeats there what the client did.
import { flushSync } from 'react-dom';
import type { Early } from './early';

type Control = HTMLInputElement | HTMLSelectElement | HTMLButtonElement | HTMLAnchorElement;

const controlsIn = (box: Element) => [...box.querySelectorAll<Control>('a, button, input, select')];

/** Both screens come from the same components, so a control's words identify it. */
const keyOf = (control: Control) =>
  `${control.localName} ${control.ariaLabel ?? (control.closest('label') ?? control).textContent}`;

const isChanged = (control: Control) =>
  control instanceof HTMLInputElement
    ? control.checked !== control.defaultChecked || (control.type === 'search' && control.value !== '')
    : control instanceof HTMLSelectElement && !control.selectedOptions[0]?.defaultSelected;

function repeatEntry(old: Control, live: Control | undefined) {
  if (old instanceof HTMLSelectElement && live instanceof HTMLSelectElement) {
    live.value = old.value;
    live.dispatchEvent(new Event('change', { bubbles: true }));
  }
  if (!(old instanceof HTMLInputElement && live instanceof HTMLInputElement)) return;
  if (old.type !== 'search') {
    if (old.checked !== live.checked && (old.checked || old.type === 'checkbox')) live.click();
    return;
  }
  // React would take a plain assignment for its own, and report no change.
  Reflect.set(HTMLInputElement.prototype, 'value', old.value, live);
  live.dispatchEvent(new Event('input', { bubbles: true }));
}

async function takeOver(early: Early, app: HTMLElement) {
  await early.released;
  const root = early.box.getRootNode();
  if (!(root instanceof ShadowRoot)) return;

  const controls = controlsIn(early.box);
  const focused = early.pressed ?? controls.find((control) => control === root.activeElement);
  function twinOf(old: Element | undefined) {
    const control = controls.find((each) => each === old);
    const alike = (all: Control[]) => all.filter((each) => control && keyOf(each) === keyOf(control));
    return control && alike(controlsIn(app))[alike(controls).indexOf(control)];
  }

  early.box.remove();
  root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== early.sheet);
  // The search and the category come last, since they hide services that may have been ticked before.
  const isTick = (control: Control) => Number(control.type === 'checkbox');
  for (const old of [...controls].sort((one, other) => isTick(other) - isTick(one))) {
    if (isChanged(old)) flushSync(() => repeatEntry(old, twinOf(old)));
  }
  twinOf(focused)?.focus({ preventScroll: true });
  twinOf(early.pressed)?.click();
}

/** Takes over as soon as the app has drawn anything, if the element is showing markup then. */
export function takeOverOnceDrawn(app: HTMLElement, early: () => Early | undefined): void {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const shown = early();
    if (shown) void takeOver(shown, app);
  });
  observer.observe(app, { childList: true });
}
