import type { CardFrameLook } from '../contract/card-frame';

const css = `
* { box-sizing: border-box; }
html { background: transparent; overflow: hidden; -webkit-text-size-adjust: 100%; }
body { margin: 0; padding: 4px; color: var(--text); font: 14px/20px var(--font, system-ui, sans-serif); }
form { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 16px 12px; }
p { margin: 0; }
p:empty { display: none; }

/* Fields side by side share their rows, so the boxes stay level when a label or an error wraps. */
.field { display: grid; grid-row: span 3; grid-template: subgrid / minmax(0, 1fr); row-gap: 0; }
.number, .zip, .street { grid-column: 1 / -1; }
@media (min-width: 460px) {
  form { grid-template-columns: repeat(3, minmax(0, 1fr)); }
  .zip { grid-column: auto; }
}

label { align-self: end; padding-bottom: 4px; font-weight: 500; }
.box { position: relative; }
input {
  display: block; width: 100%; height: 44px; margin: 0; padding: 0 12px; appearance: none;
  border: 1px solid var(--border); border-radius: var(--radius); background: var(--surface); color: inherit;
  font: inherit; font-size: 16px; font-variant-numeric: tabular-nums;
}
input::placeholder { color: var(--muted); opacity: 1; }
input:focus { border-color: var(--accent); outline: 2px solid var(--accent); outline-offset: -1px; }
input[aria-invalid] {
  border-color: var(--danger); outline-color: var(--danger); box-shadow: 0 0 0 1px var(--danger);
}
.fault { padding-top: 6px; color: var(--danger); font-weight: 500; }
[role=alert]:not(:empty) {
  margin-top: 16px; padding: 12px; border: 1px solid var(--danger); border-radius: var(--radius);
  color: var(--danger);
}

#wallets.offered { margin-bottom: 16px; }

.number input { padding-right: 46px; }
.brands { position: absolute; inset: 12px 10px auto auto; display: flex; gap: 4px; pointer-events: none; }
.brands svg:not(.typed) { display: none; }
@media (min-width: 364px) {
  input:placeholder-shown + .brands svg { display: block; }
}
`;

/** A constructed sheet needs no allowance in the frame's content security policy. */
export function adoptStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}

export function applyLook({ colorScheme, ...properties }: CardFrameLook): void {
  const { style } = document.documentElement;
  // A frame whose scheme differs from its parent's gets an opaque background.
  style.colorScheme = colorScheme;
  for (const [name, value] of Object.entries(properties)) style.setProperty(`--${name}`, value);
}
