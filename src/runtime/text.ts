import { createInstance } from 'i18next';
import { createContext, use } from 'react';
import { useTranslation } from 'react-i18next';
import type { Language } from '../domain/language';
import { HostContext } from './context';
import { download, downloadAhead } from './downloads';
import type { Messages } from './public-types';

export const LanguageContext = createContext<Language>('en');
export const useLanguage = () => use(LanguageContext);

/** The dotted keys of a locale file, with plural forms folded into one. */
type KeyOf<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? Key extends `${infer Stem}_${'one' | 'other'}`
      ? Stem
      : Key
    : `${Key}.${KeyOf<Texts[Key]>}`;
}[keyof Texts & string];

export type Translate<Texts> = (key: KeyOf<Texts>, values?: Record<string, string | number>) => string;

// One instance serves every element: each asks for its own language. React does the escaping.
const i18n = createInstance();
void i18n.init({ lng: 'en', resources: {}, fallbackLng: false, interpolation: { escapeValue: false } });

type Loader = (language: Language) => Promise<{ default: object }>;

const loaders = new Map<string, (language: Language) => Promise<unknown>>();

/** Fetches the texts of every feature whose code has arrived. */
export const preloadTexts = (language: Language) =>
  Promise.all([...loaders].map(([name, load]) => downloadAhead(`${language}/${name}`, () => load(language))));

/** The host's own wording of a text, if it has one. */
function overrideOf(messages: Messages, language: Language, key: `${string}.${string}`, count: unknown) {
  const form = count === undefined ? '' : `_${new Intl.PluralRules(language).select(Number(count))}`;
  return [messages[language], messages]
    .flatMap((wording) => [wording?.[`${key}${form}`], wording?.[key]])
    .find((text) => typeof text === 'string');
}

/** Makes the hook through which a feature reads its locale file. It suspends until the file is there. */
export function defineText<Texts>(name: string, loader: Loader) {
  const load = async (language: Language) =>
    i18n.addResourceBundle(language, name, (await loader(language)).default);
  loaders.set(name, load);
  // To a host, a file and the part of it that is downloaded later are one.
  const prefix = name.replace('-later', '');

  return function useText(): Translate<Texts> {
    const language = useLanguage();
    const { t } = useTranslation(name, { i18n, lng: language, useSuspense: false });
    const texts = download(`${language}/${name}`, () => load(language));
    // Its neighbors are about to be needed too, and would otherwise load one after another.
    if (!i18n.hasResourceBundle(language, name)) void preloadTexts(language);
    use(texts);
    const messages = use(HostContext)?.messages;
    return (key, values = {}) => {
      const override = messages
        ? overrideOf(messages, language, `${prefix}.${key}`, values.count)
        : undefined;
      // For a key that it does not have, i18next fills in the default's placeholders.
      return override === undefined
        ? t(key as string, values)
        : t('_', { ...values, defaultValue: override });
    };
  };
}
