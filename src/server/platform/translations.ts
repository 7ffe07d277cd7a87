import { readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { type Language, languages } from '../../domain/language';
import { packagePath } from './package-root';

const namespaces = [
  'mail',
  'approval-mail',
  'mail-bill',
  'sms',
  'waitlist-notices',
  'series-notices',
  'receipt',
  'prices',
  'shop-mail',
  'form-record',
  'note-templates',
  'desk-clients',
  'findings',
  'desk-reports',
] as const;

const read = (language: Language, namespace: string) =>
  JSON.parse(readFileSync(packagePath('locales', language, `${namespace}.json`), 'utf8'));

const i18next = createInstance({
  resources: Object.fromEntries(
    languages.map((language) => [
      language,
      Object.fromEntries(namespaces.map((name) => [name, read(language, name)])),
    ]),
  ),
  fallbackLng: 'en',
  initAsync: false,
  // Whatever lays a text out, as HTML or otherwise, escapes it there.
  interpolation: { escapeValue: false },
});
void i18next.init();

export type Translate = (key: string, values?: Record<string, string | number>) => string;

export function translator(language: Language, namespace: (typeof namespaces)[number]): Translate {
  return (key, values = {}) =>
    i18next.t(key, { lng: language, ns: namespace, replace: values, count: Number(values.count ?? 1) });
}
