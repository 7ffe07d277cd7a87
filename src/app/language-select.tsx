import { styled } from '../../styles/stitches';
import { type Language, languageOf, languages } from '../domain/language';
import { useHost, useWidgetStore } from '../runtime/context';
import { useShellText } from '../runtime/shell-text';
import { useLanguage } from '../runtime/text';

/** Each in its own language, so that a client can find theirs from any other. */
const names: Record<Language, string> = { en: 'English', es: 'Español', fr: 'Français', pt: 'Português' };

const Select = styled('select', {
  flex: 'none',
  height: 44,
  marginInline: '$2',
  paddingRight: '$1',
  border: 0,
  borderRadius: '$control',
  background: 'none',
  fontWeight: 500,
  cursor: 'pointer',
  option: { background: '$surface', color: '$text' },
});

export function LanguageSelect() {
  const t = useShellText();
  const { element, language: fixed } = useHost();
  const store = useWidgetStore();

  function choose(value: string) {
    store.setState({ language: languageOf(value) });
    // The attribute beats the saved choice, so it has to follow.
    if (fixed) element.lang = value;
  }

  return (
    <Select aria-label={t('language')} value={useLanguage()} onChange={(event) => choose(event.target.value)}>
      {languages.map((language) => (
        <option key={language} value={language} lang={language}>
          {names[language]}
        </option>
      ))}
    </Select>
  );
}
