import type { Settings } from '../../../../contract/desk/settings';
import { isFields, isSame, partsOf } from '../../../../domain/catalog/changes';
import { ruleAt } from '../../../../domain/catalog/paths';
import type { Path } from '../../../../domain/findings';
import { type Language, type LocalizedText, languageOf, languages } from '../../../../domain/language';

/** One step into the settings: to a setting, an item of a list, an entry under a name of the clinic's, or a language. */
export type Step = { setting: string } | { item: unknown } | { entry: string } | { language: Language };

export interface Difference {
  steps: Step[];
  before: unknown;
  after: unknown;
  /** Only the order of a list differs. */
  isReordered?: true;
}

export const namesIn = (steps: Step[]): string[] =>
  steps.flatMap((step) => ('setting' in step ? step.setting : []));

export const isTranslated = (value: unknown): value is Exclude<LocalizedText, string> =>
  isFields(value) &&
  Object.keys(value).length > 0 &&
  Object.keys(value).every((key) => languageOf(key) === key);

/** Hours go by place and then by days, and a form's wording by form and then by text. */
export function stepTo(steps: Step[], name: string): Step {
  return ['hours', 'wording'].includes(namesIn(steps).at(-1) ?? '') ? { entry: name } : { setting: name };
}

function defaultAt(steps: Step[]): unknown {
  const [first, ...rest] = steps.map((step) => ('setting' in step ? step.setting : 0));
  const path: Path = first === 'business' ? ['businesses', 0, ...rest] : [first ?? '', ...rest];
  return ruleAt(path).otherwise;
}

const keysOf = (parts: Map<string, unknown>, other: Map<string, unknown>) =>
  [...parts.keys()].filter((key) => other.has(key)).join();

function* walk(steps: Step[], written: unknown[], own: Language): Generator<Difference> {
  if (JSON.stringify(written[0]) === JSON.stringify(written[1])) return;
  // Writing a default out changes nothing.
  const [before, after] = written.map((value) => value ?? defaultAt(steps));
  if (isTranslated(before) || isTranslated(after)) {
    const texts = [before, after].map((text) => (isFields(text) ? text : { [own]: text || undefined }));
    for (const language of languages) {
      const [was, is] = texts.map((each) => each[language]);
      if (was !== is) yield { steps: [...steps, { language }], before: was, after: is };
    }
    return;
  }

  const isWeek = namesIn(steps).at(-1) === 'hours' && 'entry' in (steps.at(-1) ?? {});
  const isGroup = namesIn(steps).at(-1) === 'wording';
  const [old, fresh] = [before, after].map((value) =>
    partsOf(value ?? (isGroup && isFields(before ?? after) ? {} : null)),
  );
  if (!old || !fresh || isWeek) {
    if (isWeek || !isSame(before, after)) yield { steps, before, after };
    return;
  }
  const isList = Array.isArray(after);
  for (const name of new Set([...fresh.keys(), ...old.keys()])) {
    const parts = [old.get(name), fresh.get(name)];
    yield* walk([...steps, isList ? { item: parts[1] ?? parts[0] } : stepTo(steps, name)], parts, own);
  }
  if (isList && keysOf(old, fresh) !== keysOf(fresh, old)) yield { steps, before, after, isReordered: true };
}

/** Each thing that a person would say differs between two revisions. */
export function differencesBetween(before: Settings, after: Settings): Difference[] {
  const own = after.business?.language ?? 'en';
  return [
    ...walk([{ setting: 'business' }], [before.business ?? {}, after.business ?? {}], own),
    ...walk([{ setting: 'organization' }], [before.organization, after.organization], own),
    ...walk([{ setting: 'affiliates' }], [before.affiliates, after.affiliates], own),
  ];
}
