import { elements } from '../../blocks/snippet/embed';
import { textIn } from '../../domain/language';
import { useLanguage } from '../../runtime/text';
import { FieldGroup, SelectField, TextField } from '../../ui/field';
import { pinIcon } from '../../ui/icon';
import { Hint } from '../../ui/layout';
import {
  calendarIcon,
  cardIcon,
  checkIcon,
  clockIcon,
  mailIcon,
  noteIcon,
  peopleIcon,
  tagIcon,
} from '../../ui/more-icons';
import { type Choosing, readToken, takesService } from './choices';
import { OpenSelect } from './open-select';
import { Segments } from './segments';
import { ServiceSelect } from './service-select';
import { useText } from './text';

const icons = {
  booking: calendarIcon,
  appointments: clockIcon,
  consultation: peopleIcon,
  shop: cardIcon,
  form: noteIcon,
  services: tagIcon,
  'next-available': checkIcon,
  'state-picker': pinIcon,
  rsvp: mailIcon,
};

/** What the element shows, and for whom. */
export function ContentControls(props: Choosing) {
  const { offer, choices, onChange } = props;
  const t = useText();
  const language = useLanguage();
  const forms = offer.forms
    .map(({ id, title }) => [id, textIn(title, language)] as const)
    .sort(([, one], [, other]) => one.localeCompare(other, language));

  return (
    <>
      <FieldGroup name="element" label={t('element')}>
        <Segments
          pairs
          options={elements.filter((element) => element !== 'state-picker' || offer.parent)}
          value={choices.element}
          icons={icons}
          nameOf={(element) => t(`elements.${element}`)}
          onChange={(element) => onChange({ element, service: '', category: '' })}
        />
        <Hint css={{ marginTop: '$1' }}>{t(`about.${choices.element}`)}</Hint>
      </FieldGroup>
      {choices.element === 'rsvp' && (
        <TextField
          name="rsvp"
          label={t('rsvp.label')}
          hint={t('rsvp.hint')}
          problem={choices.rsvp.trim() && !readToken(choices.rsvp) ? t('rsvp.problem') : undefined}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={choices.rsvp}
          onChange={({ target }) => onChange({ rsvp: target.value })}
        />
      )}
      {choices.element !== 'state-picker' && choices.element !== 'rsvp' && (
        <SelectField
          name="code"
          label={t('business')}
          value={choices.code}
          onChange={({ target }) => onChange({ code: target.value, service: '', category: '' })}
        >
          {offer.businesses.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {(takesService(choices.element) || choices.element === 'services') && <ServiceSelect {...props} />}
      {choices.element === 'form' && (
        <OpenSelect
          name="form"
          label={t('form')}
          options={forms}
          value={choices.form}
          other={{ option: t('ownForm.option'), label: t('ownForm.label'), hint: t('ownForm.hint') }}
          onChange={(form) => onChange({ form })}
        />
      )}
    </>
  );
}
