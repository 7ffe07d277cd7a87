import { defineStyles } from './dom';

export const adoptPopupStyles = defineStyles(`
.layer {
  all: initial;
    direction: ltr;
  display: contents;
  font: 400 16px/1.5 var(--wellness-font, Inter, "Inter Variable", system-ui, sans-serif);
  --accent: var(--wellness-accent, var(--derived-accent, #59626e));
  --on-accent: var(--wellness-on-accent, var(--derived-on-accent, #fff));
  --radius: var(--wellness-radius, 10px);
}
.launcher {
  min-height: 48px;
  max-width: 100%;
  padding: 8px 24px;
  border: 1px solid var(--derived-action, var(--derived-accent-edge, transparent));
  border-radius: var(--radius);
  background: var(--derived-action, var(--accent));
    color: var(--derived-on-action, var(--on-accent));
  font: inherit;
  font-weight: 600;
  cursor: pointer;
}
.launcher:hover { filter: brightness(.95) }
.launcher:focus-visible { outline: 2px solid CanvasText; outline-offset: 2px; box-shadow: 0 0 0 2px Canvas }
.popup {
  width: min(1000px, 100% - 48px);
  height: min(808px, 100% - 24px);
  max-width: none;
  max-height: none;
  padding: 0;
  border: 0;
  background: none;
  overflow: visible;
}
.popup[open] { display: flex; flex-direction: column }
.popup::backdrop { background: #0b0f14b3 }
.dismiss {
  flex: none;
  align-self: end;
  display: grid;
  place-content: center;
  width: 44px;
  height: 44px;
  padding: 0;
  border: 0;
  background: none;
  color: #fff;
  cursor: pointer;
}
.dismiss:focus-visible { outline: 2px solid; outline-offset: -6px; border-radius: 50% }
.dismiss::before, .dismiss::after { content: ""; grid-area: 1 / 1; width: 20px; border-top: 2px solid; rotate: 45deg }
.dismiss::after { rotate: -45deg }
.sheet {
  flex: none;
  height: calc(100% - 68px);
  border-radius: calc(var(--radius) * 1.4);
  background: var(--wellness-surface, Canvas);
  box-shadow: 0 16px 48px #0004;
  overflow: clip;
}
.sheet > .wait { height: 100%; border: 0 }
@media (max-width: 767px), (max-height: 500px) {
  .popup { width: 100%; height: 100%; background: var(--accent) }
  .dismiss { margin-right: 4px; color: var(--on-accent) }
  .sheet { height: calc(100% - 44px); border-radius: 0; box-shadow: none }
}
@media (prefers-reduced-motion: no-preference) { .popup { animation: popup .18s ease-out } }
@keyframes popup { from { opacity: 0; translate: 0 16px } }
`);
