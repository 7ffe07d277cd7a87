import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languages } from '../../src/domain/language';
import { packagePath } from '../../src/server/platform/package-root';

const filesOf = (language) =>
  readdirSync(packagePath('locales', language), { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .sort();

/** Every text of a file by its dotted key, reduced to its placeholders. */
function outline(value, key = '') {
  if (typeof value !== 'string') {
    return Object.entries(value)
      .flatMap(([name, inner]) => outline(inner, `${key}.${name}`))
      .sort();
  }
  const placeholders = [...new Set(value.match(/\{\{.*?\}\}/g))].sort();
  return [`${key} ${value.trim() ? placeholders.join('') : 'is empty'}`];
}

const outlineOf = (language, file) =>
  outline(JSON.parse(readFileSync(packagePath('locales', language, file), 'utf8')));

test.each(languages.filter((language) => language !== 'en'))(
  '%s has the files, keys and placeholders of English',
  (language) => {
    expect(filesOf(language)).toEqual(filesOf('en'));
    for (const file of filesOf('en')) expect(outlineOf(language, file), file).toEqual(outlineOf('en', file));
  },
);
