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

export type Namespace = (typeof namespaces)[number];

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

export function translator(language: Language, namespace: Namespace): Translate {
  return (key, values = {}) =>
    i18next.t(key, { lng: language, ns: namespace, replace: values, count: Number(values.count ?? 1) });
}

/** A locale file's texts by their dotted paths, with their placeholders unfilled. */
export function textsIn(language: Language, namespace: Namespace): Map<string, string> {
  const flat = (value: object, path: string): [string, string][] =>
    Object.entries(value).flatMap(([name, inner]) =>
      typeof inner === 'string' ? [[path + name, inner]] : flat(inner, `${path}${name}.`),
    );
  return new Map(flat(i18next.getResourceBundle(language, namespace), ''));
}
