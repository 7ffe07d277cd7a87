import { languages } from '../../../domain/language';
import { languageNames } from '../../../runtime/language-names';
import { useLanguage } from '../../../runtime/text';
import { SelectField } from '../../../ui/field';
import { useText } from '../text';

export function MailLanguageField() {
  return (
    <SelectField name="language" label={useText()('fields.mailLanguage')} defaultValue={useLanguage()}>
      {languages.map((language) => (
        <option key={language} value={language} lang={language}>
          {languageNames[language]}
        </option>
      ))}
    </SelectField>
  );
}
