import type { LocalizedText } from '../../../../domain/language';
import { wordsOf } from '../../../../domain/slug';

export interface Named {
  key: string;
  name: LocalizedText;
}

const TITLES = new Set(
  'dr dra doctor doctora docteur mr mrs ms nurse rn np md pa c bc fnp aprn arnp crnp dnp bsn msn lpn lvn nd phd emt le lme'.split(
    ' ',
  ),
);

/** "Dr. Ana Ruiz, MD" and "Ruiz, Ana" come to the same words. */
const personsWords = (name: string) =>
  wordsOf(
    name.replace(/\b(?:\p{L}\.){2,}/gu, (initials) => initials.replaceAll('.', '')).replace(/\bDO\b/, ''),
  )
    .split(' ')
    .filter((word) => word && !TITLES.has(word))
    .sort()
    .join(' ');

export const squeezed = (name: string) =>
  wordsOf(name.replace(/[®™]/g, '').replaceAll('&', ' and ').replaceAll('+', ' plus ')).replaceAll(' ', '');

const namesOf = ({ key, name }: Named) => [
  key,
  ...(typeof name === 'string' ? [name] : Object.values(name).flatMap((each) => each ?? [])),
];

function theOne<T extends Named>(items: readonly T[], written: string, reading: (name: string) => string) {
  const wanted = reading(written);
  const alike = items.filter((item) => namesOf(item).some((name) => reading(name) === wanted));
  return wanted && alike.length === 1 ? alike[0] : undefined;
}

/** The only item with this key, or this name in any language. A near miss could be another treatment, so it is none. */
export const itemNamed = <T extends Named>(items: readonly T[], written: string): T | undefined =>
  theOne(items, written, squeezed);

export const personNamed = <T extends Named>(people: readonly T[], written: string): T | undefined =>
  itemNamed(people, written) ?? theOne(people, written, personsWords);
