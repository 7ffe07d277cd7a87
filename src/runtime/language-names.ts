import type { Language } from '../domain/language';

/** Each in its own language, so that a reader can find theirs from any other. */
export const languageNames: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
};
