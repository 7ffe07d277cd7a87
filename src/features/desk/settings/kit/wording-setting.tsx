import { useId } from 'react';
import { focusRing, styled } from '../../../../../styles/stitches';
import { type Language, type LocalizedText, languages, textIn } from '../../../../domain/language';
import { useLanguage } from '../../../../runtime/text';
import { TextAreaField, TextField } from '../../../../ui/field';
import { unseenInput } from '../../../../ui/pill';
import { useText } from '../text';
import { type SettingProps, useDraft, useDraftBusiness, useSettingField } from './draft';

const Box = styled('div', { position: 'relative', '[part=field] > label': { paddingRight: 150 } });

const Tabs = styled('div', {
  position: 'absolute',
  top: -4,
  right: 0,
  display: 'flex',
  label: {
    position: 'relative',
    width: 36,
    lineHeight: '26px',
    borderRadius: 6,
    color: '$muted',
    fontSize: 12,
    textAlign: 'center',
    textTransform: 'uppercase',
    '&[data-written=true]': { color: '$text', fontWeight: 600 },
    '&:has(:checked)': { background: '$tint', color: '$link', boxShadow: 'inset 0 -2px $colors$link' },
    '&:has(:focus-visible)': focusRing,
  },
  input: unseenInput,
});

interface WordingProps extends SettingProps {
  readonly long?: boolean;
  /** Even a text in the business's own language is stored under that language. */
  readonly perLanguage?: boolean;
  /** Shown in an empty field, in place of the wording that clients would then see. */
  placeholderIn?(language: Language): string;
  onType?(wording: LocalizedText): void;
}

/** A text with a tab for each language. One that is written only in the business's own is shown to everybody. */
export function WordingSetting({ long, perLanguage, placeholderIn, onType, ...props }: WordingProps) {
  const t = useText();
  const { tab, openTab } = useDraft();
  const { language: own = 'en' } = useDraftBusiness();
  const { value = '', set, field } = useSettingField<LocalizedText>(props);
  const texts = typeof value === 'string' ? { [own]: value } : value;
  const names = new Intl.DisplayNames(useLanguage(), { type: 'language' });
  const group = useId();

  function type(text: string) {
    const written = Object.entries({ ...texts, [tab]: text }).filter(([, each]) => each);
    const [only] = written;
    const wording =
      !perLanguage && written.length === 1 && only?.[0] === own
        ? String(only[1])
        : Object.fromEntries(written);
    set(only && wording);
    onType?.(wording);
  }

  const Control = long ? TextAreaField : TextField;
  return (
    <Box>
      <Control
        {...field}
        lang={tab}
        autoComplete="off"
        placeholder={placeholderIn?.(tab) ?? textIn(value, tab)}
        value={texts[tab] ?? ''}
        onChange={({ target }: { target: { value: string } }) => type(target.value)}
      />
      <Tabs role="radiogroup" aria-label={t('form.language')}>
        {languages.map((language) => (
          <label key={language} data-written={!!texts[language]}>
            <input
              type="radio"
              name={group}
              aria-label={names.of(language)}
              checked={language === tab}
              onChange={() => openTab(language)}
            />
            {language}
          </label>
        ))}
      </Tabs>
    </Box>
  );
}
