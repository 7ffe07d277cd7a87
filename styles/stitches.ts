import { createStitches } from '@stitches/react';

/** The one style sheet, which every element's shadow root adopts. The server has none, and asks for its text. */
export const sheet = (globalThis.CSSStyleSheet && new CSSStyleSheet()) as CSSStyleSheet;

// Stitches wants a document to append a <style> to. This stand-in hands it a constructed sheet instead,
// which several shadow roots can share, which survives a move, and which no CSP forbids.
const root = sheet && { head: { appendChild: () => ({ sheet }) } };

/** The host's custom property if it sets one, else the value derived in `palette.ts`. */
const themed = (name: string) => `var(--wellness-${name}, var(--derived-${name}))`;

export const { styled, theme, globalCss, keyframes, getCssText } = createStitches({
  prefix: 'wellness',
  theme: {
    colors: {
      accent: themed('accent'),
      onAccent: themed('on-accent'),
      surface: themed('surface'),
      text: themed('text'),
      muted: themed('muted'),
      border: themed('border'),
      danger: themed('danger'),
      /** The main button: the accent, unless that is so faint that it would look disabled. */
      action: 'var(--derived-action, $accent)',
      onAction: 'var(--derived-on-action, $onAccent)',
      /** The accent, made readable as text. */
      link: 'var(--derived-link)',
      accentEdge: 'var(--derived-accent-edge)',
      /** The outline of a control, which unlike a hairline must reach 3:1. */
      edge: 'color-mix(in srgb, $muted 80%, $surface)',
      wash: 'color-mix(in srgb, $text 4%, $surface)',
      tint: 'color-mix(in srgb, $action 9%, $surface)',
    },
    // Pixels, because `rem` follows the host's root size.
    space: { 1: '4px', 2: '8px', 3: '12px', 4: '16px', 5: '20px', 6: '24px', 8: '32px' },
    fontSizes: { small: '14px', body: '16px', large: '18px', title: '24px' },
    fonts: { body: 'var(--wellness-font, Inter, "Inter Variable", system-ui, sans-serif)' },
    radii: { control: 'var(--wellness-radius, 10px)', card: 'calc($control * 1.4)' },
  },
  ...({ root } as object),
});

// Layout follows the element's width, not the window's: it may sit in a narrow column.
export const medium = '@container (min-width: 560px)';
export const wide = '@container (min-width: 900px)';

export const forcedColors = '@media (forced-colors: active)';

export const hairline = '1px solid $border';
export const focusRing = { outline: '2px solid $link', outlineOffset: 2 };
