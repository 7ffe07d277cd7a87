import { existsSync, readFileSync } from 'node:fs';
import { type FormSetting, resolveForm } from '../../src/domain/forms/resolve-form';
import { languages } from '../../src/domain/language';

export const textFolder = (language) => new URL(`../../locales/${language}/forms/`, import.meta.url);

export const formLanguages = languages.filter((language) => existsSync(textFolder(language)));

export const textsIn = (language) => (name) =>
  JSON.parse(readFileSync(new URL(`${name}.json`, textFolder(language)), 'utf8'));

/** A form as the server would resolve it, from the real locale files. */
export function formOf(id: string, { language = 'en', ...setting }: Partial<FormSetting> = {}) {
  const form = resolveForm(id, {
    language,
    businessName: 'Example Clinic',
    readTexts: textsIn(language),
    ...setting,
  });
  if (!form) throw new Error(`There is no form "${id}".`);
  return form;
}
