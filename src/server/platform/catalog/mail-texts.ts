// The words of mail, and a business's own in their place. A key is a locale file's name and a path in it.
import { closest } from 'fastest-levenshtein';
import type { Business } from '../../../domain/catalog/business-file';
import { type Finding, finding } from '../../../domain/findings';
import { type Language, languages } from '../../../domain/language';
import { type Translate, textsIn, translator } from '../translations';

/** Each file that mail takes words from, and those of its texts that are for something else. */
const files = {
  mail: /^(test\.|support\.topics\.|calendar\.forProvider|doctor\.calendar)/,
  'series-notices': null,
  'waitlist-notices': /\.text$/,
  'mail-bill': null,
  'approval-mail': null,
  'shop-mail': /^bought$/,
  prices:
    /^(?!mail\.|(estimate|estimatedTotal|onFile|towardFee|paid\.deposit|later\.afterVisit|later\.atVisit)$)/,
};
type MailFile = keyof typeof files;

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
const placeholdersIn = (text: string) => [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);

function textsOfFile(file: MailFile) {
  const translations = languages.map((language) => [language, textsIn(language, file)] as const);
  return [...textsIn('en', file)]
    .filter(([path]) => !files[file]?.test(path))
    .map(([path, english]) => ({
      key: `${file}.${path}`,
      text: Object.fromEntries(
        translations.map(([language, texts]) => [language, texts.get(path) ?? english]),
      ),
      placeholders: [...new Set(['business', 'phone', ...placeholdersIn(english)])],
    }));
}

/** Every text that can be replaced, as it comes. */
export const builtInMailTexts = (Object.keys(files) as MailFile[]).flatMap(textsOfFile);

/** A text with no language is in the business's own. A language that has none keeps the built-in translation. */
function byLanguage(
  { mail, language }: Business,
  key: string,
): Partial<Record<Language, string | undefined>> {
  const written = mail?.wording[key] ?? {};
  return typeof written === 'string' ? { [language]: written } : written;
}

/** Use this, and not `translator`, for whatever goes into a mail. */
export function mailTexts(business: Business, language: Language, file: MailFile = 'mail'): Translate {
  const builtIn = translator(language, file);
  return (path, values = {}) => {
    const form =
      values.count === undefined ? '' : `_${new Intl.PluralRules(language).select(Number(values.count))}`;
    const own = [path + form, path]
      .map((each) => byLanguage(business, `${file}.${each}`)[language])
      .find(Boolean);
    const known: typeof values = { business: business.name, phone: business.phone, ...values };
    // Not by i18next, which would also obey a `$t(…)` in what was typed.
    return own?.replace(PLACEHOLDER, (_, name) => String(known[name] ?? '')) ?? builtIn(path, values);
  };
}

export function* mailMistakes(business: Business): Generator<Finding> {
  for (const [key, written] of Object.entries(business.mail?.wording ?? {})) {
    const path = ['mail', 'wording', key];
    const { placeholders } = builtInMailTexts.find((each) => each.key === key) ?? {};
    if (!placeholders) {
      const keys = builtInMailTexts.map((each) => each.key);
      yield finding('unknownMailText', path, { name: key, nearest: closest(key.slice(0, 100), keys) });
      continue;
    }
    for (const [language, text = ''] of Object.entries(byLanguage(business, key))) {
      const rest = text.replace(PLACEHOLDER, (whole, name) => (placeholders.includes(name) ? '' : whole));
      const [stray] = /\{+[^{}]{0,40}\}+|[{}]+/.exec(rest) ?? [];
      const choices = placeholders.map((name) => `{{${name}}}`).join(', ');
      const at = typeof written === 'string' ? path : [...path, language];
      if (stray) yield finding('mailPlaceholder', at, { stray, choices, language: language.toUpperCase() });
    }
  }
}
