import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { valueAt } from '../../src/domain/catalog/paths';
import { languages } from '../../src/domain/language';
import { differencesBetween } from '../../src/features/desk/settings/history/differences';
import { labelOf, pageOf } from '../../src/features/desk/settings/history/labels';
import { businessFileSchema, settingsAt } from '../../src/server/platform/catalog/json-schema';

function* namesUnder(schema, names: string[]): Generator<string[]> {
  if (typeof schema !== 'object') return;
  const { anyOf = [], oneOf = [], items, additionalProperties, properties = {} } = schema;
  for (const inner of [...anyOf, ...oneOf, items, additionalProperties]) yield* namesUnder(inner, names);
  for (const [name, inner] of Object.entries(properties)) {
    if (languages.some((each) => each === name)) continue;
    yield [...names, name];
    yield* namesUnder(inner, [...names, name]);
  }
}

test.each(languages)('every key of the business file has a page and a label in %s', (language) => {
  const read = (name) => JSON.parse(readFileSync(`locales/${language}/${name}.json`, 'utf8'));
  const texts = { shared: read('desk-settings'), own: read('desk-history') };
  const { businesses, organization, affiliates } = businessFileSchema().properties ?? {};
  const all = [
    ...namesUnder(businesses, ['business']),
    ...namesUnder({ properties: { organization, affiliates } }, []),
  ];
  const hasLabel = (names) =>
    Object.entries(labelOf(names) ?? {}).some(
      ([file, key]) => typeof valueAt(texts[file], key.split('.')) === 'string',
    );
  expect(all.length).toBeGreaterThan(250);
  expect(all.filter((names) => !hasLabel(names))).toEqual([]);
  expect(settingsAt(['businesses', 0]).filter((part) => !pageOf(part))).toEqual([]);
});

test('wording differs by language, and a default that is written out is no difference', () => {
  const of = (service, more = {}) =>
    ({ business: { services: [{ key: 'drip', ...service }], ...more } }) as never;
  expect(
    differencesBetween(
      of({ name: 'Drip' }),
      of({ name: { en: 'Drip', es: 'Suero' }, buffer: 0 }, { scheduling: { horizonDays: 30 } }),
    ).map(({ steps, before, after }) => [steps.at(-1), before, after]),
  ).toEqual([
    [{ language: 'es' }, undefined, 'Suero'],
    [{ setting: 'horizonDays' }, 90, 30],
  ]);
});
