import * as v from 'valibot';
import { elements } from '../../blocks/snippet/embed';
import type { BuilderEntry, BuilderOffer } from '../../contract/builder';
import { languages } from '../../domain/language';

export const themes = ['light', 'dark', 'auto'] as const;
export const displays = ['inline', 'popup'] as const;

export const DEFAULT_RADIUS = 10;
export const LARGEST_RADIUS = 20;

/** `#rrggbb` from a hex color as people write it, or else nothing. */
export function readColor(typed: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1]?.toLowerCase();
  if (!digits) return '';
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** One family's name, with nothing that could end a CSS string or declaration. */
export const isFontName = (name: string) => /^[\p{L}\p{N} _+-]*$/u.test(name);

const text = v.fallback(v.string(), '');
const flag = v.fallback(
  v.pipe(
    v.literal('true'),
    v.transform((): boolean => true),
  ),
  false,
);

// An empty text means the element's own default.
const shape = v.object({
  element: v.fallback(v.picklist(elements), 'booking'),
  code: text,
  service: text,
  category: text,
  /** A doctor's link, or the token in it. */
  rsvp: text,
  form: text,
  color: v.pipe(text, v.transform(readColor)),
  radius: v.fallback(
    v.pipe(v.string(), v.digits(), v.transform(Number), v.maxValue(LARGEST_RADIUS)),
    DEFAULT_RADIUS,
  ),
  font: text,
  theme: v.fallback(v.picklist(themes), 'light'),
  language: v.fallback(v.picklist(['', ...languages]), ''),
  display: v.fallback(v.picklist(displays), 'inline'),
  isolated: flag,
  noHeader: flag,
});

export type Choices = v.InferOutput<typeof shape>;

/** The props of a group of controls. */
export interface Choosing {
  readonly offer: BuilderOffer;
  readonly choices: Choices;
  onChange(change: Partial<Choices>): void;
}

const defaults = v.parse(shape, {});

export const takesService = (element: Choices['element']) =>
  element === 'booking' || element === 'consultation' || element === 'next-available';

/** Stands in an RSVP's snippet until a real one is given. */
export const SAMPLE_TOKEN = 'TOKEN';

/** The token in a doctor's link, or else nothing. */
export const readToken = (pasted: string) =>
  /(?:^|\/rsvp\/)([a-z\d-]+\.[\w.~-]+)(?:[?#].*)?$/.exec(pasted.trim())?.[1] ?? '';

/** The organization for a state picker, and the chosen business for the rest. */
export const entryFor = ({ element, code }: Choices, { parent, businesses }: BuilderOffer) =>
  (element === 'state-picker' && parent) || businesses.find((each) => each.code === code);

/** The choices in a page's query. Whatever is missing, or not on offer, has its default. */
export function readChoices(query: string, { parent, businesses, forms }: BuilderOffer): Choices {
  const given = Object.fromEntries(new URLSearchParams(query));
  const choices = v.parse(shape, given);
  const typed = choices.code.trim();
  const isTyped = (entry: BuilderEntry | null) =>
    entry?.code === typed || entry?.code === typed.toLowerCase();
  const wantsPicker = given.element ? choices.element === 'state-picker' : isTyped(parent);
  const other = choices.element === 'state-picker' ? 'booking' : choices.element;
  return {
    ...choices,
    element: wantsPicker && parent ? 'state-picker' : other,
    code: (businesses.find(isTyped) ?? businesses[0])?.code ?? '',
    form: choices.form || (forms[0]?.id ?? ''),
  };
}

/** The query that brings these choices back. */
export function writeChoices(choices: Choices, offer: BuilderOffer): string {
  const kept = {
    ...choices,
    code: entryFor(choices, offer)?.code ?? '',
    form: choices.element === 'form' ? choices.form : '',
    // It shows a client's details to whoever has it.
    rsvp: '',
  };
  const changed = Object.entries(kept).filter(([name, value]) => value !== Reflect.get(defaults, name));
  return `?${new URLSearchParams(changed.map(([name, value]) => [name, String(value)]))}`;
}
