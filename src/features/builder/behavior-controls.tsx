import { useId } from 'react';
import { isSmall } from '../../blocks/snippet/embed';
import { languageOf, languages } from '../../domain/language';
import { languageNames } from '../../runtime/language-names';
import { CheckField, FieldGroup, SelectField } from '../../ui/field';
import { Hint, Stack } from '../../ui/layout';
import { type Choosing, displays } from './choices';
import { Segments } from './segments';
import { useText } from './text';

export function BehaviorControls({ choices, onChange }: Choosing) {
  const t = useText();
  const id = useId();
  return (
    <>
      <SelectField
        name="language"
        label={t('language')}
        value={choices.language}
        onChange={({ target }) => onChange({ language: languageOf(target.value) ?? '' })}
      >
        <option value="">{t('anyLanguage')}</option>
        {languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {languageNames[language]}
          </option>
        ))}
      </SelectField>
      {!isSmall(choices.element) && (
        <>
          <FieldGroup name="display" label={t('display')}>
            <Segments
              options={displays}
              value={choices.display}
              nameOf={(display) => t(`displays.${display}`)}
              onChange={(display) => onChange({ display })}
            />
          </FieldGroup>
          <Stack gap={1}>
            {(['noHeader', 'isolated'] as const).map((flag) => (
              <div key={flag}>
                <CheckField
                  name={flag}
                  label={t(flag)}
                  aria-describedby={id + flag}
                  checked={choices[flag]}
                  onChange={({ target }) => onChange({ [flag]: target.checked })}
                />
                <Hint id={id + flag} css={{ margin: '-$2 0 0 32px' }}>
                  {t(`about.${flag}`)}
                </Hint>
              </div>
            ))}
          </Stack>
        </>
      )}
    </>
  );
}
