export const languages = ['en', 'es', 'fr', 'pt'] as const;
export type Language = (typeof languages)[number];

/** A business's own wording: one text for everybody, or one for each language it has written. */
export type LocalizedText = string | { [Key in Language]?: string | undefined };

/** The supported language that a tag such as `pt-BR` belongs to. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return languages.find((language) => language === primary);
}

/** The first of these tags that is in a supported language, or else English. */
export const firstLanguage = (tags: (string | null | undefined)[]): Language =>
  tags.map(languageOf).find(Boolean) ?? 'en';

export function textIn(text: LocalizedText, language: Language): string {
  if (typeof text === 'string') return text;
  return text[language] ?? text.en ?? Object.values(text)[0] ?? '';
}

/** The query parameter in which the state picker hands a client's choice to the booking page. */
export const LANGUAGE_PARAMETER = 'wellness-lang';
