import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errorStatuses, fieldCodes } from '../../src/contract/error-codes';
import { faultCodes } from '../../src/domain/forms/check-answers';
import { languages } from '../../src/domain/language';

test.each(languages)('errors.json in %s words every code, and no other', (language) => {
  const texts = JSON.parse(
    readFileSync(new URL(`../../locales/${language}/errors.json`, import.meta.url), 'utf8'),
  );
  const worded = Object.entries(texts).flatMap(([group, each]) =>
    Object.keys(each).map((key) => `${group}.${key}`),
  );
  const codes = [...Object.keys(errorStatuses), ...fieldCodes, ...faultCodes.map((code) => `answer.${code}`)];
  expect(worded.toSorted()).toEqual(codes.toSorted());
});
