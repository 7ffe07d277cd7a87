import { styled } from '../../../styles/stitches';
import { LANGUAGE_PARAMETER, type Language, languageOf, languages } from '../../domain/language';
import { useHost } from '../../runtime/context';
import { languageNames } from '../../runtime/language-names';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { selectArrow } from '../../ui/select-arrow';

export const QuietSelect = styled('select', {
  flex: 'none',
  height: 44,
  marginInline: '$2',
  paddingInline: '$1',
  border: 0,
  borderRadius: '$control',
  background: 'none',
  fontWeight: 500,
  cursor: 'pointer',
  option: { background: '$surface', color: '$text' },
  ...selectArrow(4),
});

export function LanguageChoice({ onChoose }: { onChoose(language: Language): void }) {
  return (
    <QuietSelect
      aria-label={useShellText()('language')}
      value={useLanguage()}
      onChange={({ target }) => onChoose(languageOf(target.value) ?? 'en')}
    >
      {languages.map((language) => (
        <option key={language} value={language} lang={language}>
          {languageNames[language]}
        </option>
      ))}
    </QuietSelect>
  );
}

/** The choice for an element, which is saved with its code. */
export function LanguageSelect() {
  const { page, store, language: asked } = useHost();

  function choose(language: Language) {
    const address = page.address();
    // The state picker's link would bring its own language back at a reload.
    if (address.searchParams.has(LANGUAGE_PARAMETER)) {
      address.searchParams.set(LANGUAGE_PARAMETER, language);
      page.rewrite(address);
    }
    store.setState({ language, languageOver: asked ?? '' });
  }

  return <LanguageChoice onChoose={choose} />;
}
