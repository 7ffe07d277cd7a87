import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { apiReference } from '../../scripts/api-reference';
import { businessFile } from '../../src/domain/catalog/business-file';
import { businessForms } from '../../src/domain/forms/business-forms';
import { checkBusinessFile } from '../../src/server/platform/catalog/read-business-file';

const doc = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');

function keysOf(schema) {
  // docs/forms.md has these.
  if (typeof schema !== 'object' || schema === businessForms) return [];
  const { entries = {}, wrapped, item, options = [], pipe = [] } = schema;
  return [
    ...Object.keys(entries),
    ...[...Object.values(entries), wrapped, item, ...options, ...pipe].flatMap(keysOf),
  ];
}

test('the API reference is current: if not, run `npm run reference`', async () => {
  await expect(await apiReference()).toMatchFileSnapshot('../../docs/api-reference.md');
});

test("the business file's reference names every key, and its example has no mistake", () => {
  const text = doc('business-file');
  const named = text.match(/`[^`\n]+`/g).flatMap((code) => code.match(/\w+/g) ?? []);
  expect(keysOf(businessFile).filter((key) => !named.includes(key))).toEqual([]);
  expect(checkBusinessFile(parse(/```yaml\n(.+?)```/s.exec(text)[1]), '.').document.businesses).toHaveLength(
    1,
  );
});
