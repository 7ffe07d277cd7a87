import { withValue } from '../../../../domain/catalog/paths';
import { type FormDraft, questionsOf, type RuleDraft } from '../../../../domain/forms/form-draft';
import { ruleOutcomes, type StaffRole, staffRoles } from '../../../../domain/forms/resolved-form';
import { Notice } from '../../../../ui/notice';
import { Section } from '../../../../ui/section';
import { useDraft, useSetting, Within } from '../kit/draft';
import { ChoiceSetting, FlagSetting, NumberSetting, Switch, TextSetting } from '../kit/fields';
import { Items } from '../kit/items';
import { WordingSetting } from '../kit/wording-setting';
import { useText as useSettingsText } from '../text';
import { ConditionSetting } from './condition-setting';
import { FormPreview } from './form-preview';
import { textUnder, useLabel, useSharedTexts } from './library';
import { useStandardOption } from './question-fields';
import { SectionsSetting } from './sections-setting';
import { useText } from './text';

interface FormProps {
  readonly form: FormDraft;
}

function Rules({ form }: FormProps) {
  const t = useText();
  const labelOf = useLabel();
  const questions = questionsOf(form.sections);
  return (
    <Items<RuleDraft>
      at="rules"
      label={t('rules.title')}
      hint={t('rules.hint')}
      add={t('rules.add')}
      removal={t('rules.remove')}
      blank={() => ({ id: '', when: { question: '' }, outcome: 'consultationAdvised' })}
      describe={({ when, outcome, reason }) => {
        const question = questions.find(({ id }) => id === when?.question);
        return [reason, outcome && t(`outcomes.${outcome}`), question && labelOf(question.label)];
      }}
    >
      <ConditionSetting label={t('rules.when')} questions={questions} />
      <ChoiceSetting
        at="outcome"
        label={t('rules.outcome')}
        hint={t('rules.outcomeHint')}
        options={ruleOutcomes.map((each) => [each, t(`outcomes.${each}`)])}
      />
      <WordingSetting at="reason" label={t('rules.reason')} long />
    </Items>
  );
}

function StaffParts() {
  const t = useText();
  const texts = useSharedTexts();
  const standard = useStandardOption();
  const { value: parts = [], set, name } = useSetting<{ role: StaffRole }[]>('staffParts');
  const { forgetFindings } = useDraft();

  /** As the built-in forms have it. */
  function usualPart(role: StaffRole) {
    const ask = (id: string, more = {}) => ({
      id,
      kind: 'text',
      label: textUnder(texts, `questions.${id}`),
      ...more,
    });
    const questions =
      role === 'witness'
        ? [ask('witnessName')]
        : [
            ask('eligibility', { kind: 'choice', options: ['eligible', 'notEligible'].map(standard) }),
            ask('physicianNotes', { format: 'long', optional: true }),
            ask('physicianName'),
          ];
    const heading = textUnder(texts, role === 'witness' ? 'headings.witness' : 'headings.review');
    return { role, sections: [{ id: '', heading, questions }] };
  }

  function toggle(role: StaffRole, isOn: boolean) {
    set(isOn ? [...parts, usualPart(role)] : parts.filter((each) => each.role !== role));
    forgetFindings();
  }

  return (
    <>
      <Section title={t('staff.title')}>
        <div>
          {staffRoles.map((role) => (
            <Switch
              key={role}
              name={`${name}.${role}`}
              label={t(`staff.${role}`)}
              hint={t(`staff.${role}Hint`)}
              checked={parts.some((each) => each.role === role)}
              onChange={({ target }) => toggle(role, target.checked)}
            />
          ))}
        </div>
      </Section>
      {parts.map(({ role }, index) => (
        <Within key={role} at={['staffParts', index]}>
          <SectionsSetting label={t(`staff.${role}Sections`)} />
        </Within>
      ))}
    </>
  );
}

/** A signature counts only for the version that it was made on. */
function SignAgain({ form, saved }: FormProps & { readonly saved: FormDraft }) {
  const t = useText();
  const { set, name } = useSetting<FormDraft>('');
  const { version = 1 } = saved;
  const isRaised = (form.version ?? 1) > version;
  return (
    <Switch
      name={`${name}.version`}
      label={t('own.signAgain')}
      hint={isRaised ? t('own.raised', { version: version + 1 }) : t('own.kept', { version })}
      checked={isRaised}
      onChange={({ target }) =>
        set(withValue(form, ['version'], target.checked ? version + 1 : saved.version))
      }
    />
  );
}

export function OwnFormFields() {
  const t = useText();
  const shared = useSettingsText();
  const texts = useSharedTexts();
  const { value: form } = useSetting<FormDraft>('');
  const saved = useDraft().saved.business?.forms?.own?.find(({ id }) => id === form?.id);
  if (!form) return null;
  const asksBirthDate = questionsOf(form.sections).some(({ prefill }) => prefill === 'birthDate');
  return (
    <>
      <WordingSetting at="title" label={t('own.formTitle')} />
      {saved && <SignAgain {...{ form, saved }} />}
      <SectionsSetting label={t('own.sections')} />
      <FlagSetting at="wizard" label={t('own.wizard')} />
      <Rules form={form} />
      <Section title={t('own.who')}>
        <FlagSetting at="guardian" label={t('own.guardian')} hint={t('own.guardianHint')} />
        <NumberSetting at="minimumAge" label={t('own.minimumAge')} />
        {!asksBirthDate && <Notice>{t('own.noBirthDate')}</Notice>}
      </Section>
      <StaffParts />
      <FormPreview id={form.id} texts={texts} own={form} />
      <TextSetting at="id" label={shared('form.key')} hint={shared('form.keyHint')} readOnly />
    </>
  );
}
