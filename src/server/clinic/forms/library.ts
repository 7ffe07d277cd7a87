import { readFileSync } from 'node:fs';
import type { Business } from '../../../domain/catalog/business-file';
import { builtInForm } from '../../../domain/forms/library/built-in-forms';
import { builtInTexts, resolveForm, type TextFile } from '../../../domain/forms/resolve-form';
import type { ResolvedForm } from '../../../domain/forms/resolved-form';
import { type Language, type LocalizedText, languages } from '../../../domain/language';
import { packagePath } from '../../platform/package-root';
import { refuse } from '../../platform/refusal';

const textFiles = new Map<string, TextFile>();

function readTexts(language: Language, name: string): TextFile {
  const path = packagePath('locales', language, 'forms', `${name}.json`);
  const texts = textFiles.get(path) ?? JSON.parse(readFileSync(path, 'utf8'));
  textFiles.set(path, texts);
  return texts;
}

/** A form as this business words it. Its questions and rules are the same in every language. */
export const formOf = ({ name, forms }: Business, id: string, language: Language = 'en'): ResolvedForm =>
  resolveForm(id, { language, businessName: name, forms, readTexts: (file) => readTexts(language, file) }) ??
  refuse('form.notFound');

export const hasForm = ({ forms }: Business, id: string): boolean =>
  builtInForm(id) !== undefined || forms.own.some((own) => own.id === id);

export const titleOf = (business: Business, id: string): LocalizedText =>
  Object.fromEntries(languages.map((language) => [language, formOf(business, id, language).title]));

/** A text as it comes with the product, in every language. Null if there is none under that key. */
export function builtInText(formId: string, key: string): Record<string, string> | null {
  const texts = languages.flatMap((language) => {
    const text = builtInTexts(formId, (file) => readTexts(language, file))(key);
    return text === undefined ? [] : [[language, text.replaceAll('\n\n- ', '\n- ')] as const];
  });
  return texts.length > 0 ? Object.fromEntries(texts) : null;
}
