import { type OptionDraft, optionsOf, type QuestionDraft } from '../../../../domain/forms/form-draft';
import { kindFilledBy } from '../../../../domain/forms/form-mistakes';
import { NONE, OTHER, prefills } from '../../../../domain/forms/question';
import { FieldRow, SelectField } from '../../../../ui/field';
import { labeledOptions } from '../../../../ui/options';
import { useSetting, useSettingField } from '../kit/draft';
import { ChoiceSetting, FlagSetting, NumberSetting, Switch } from '../kit/fields';
import { Rows } from '../kit/groups';
import { WordingSetting } from '../kit/wording-setting';
import { ConditionSetting } from './condition-setting';
import { textUnder, useLabel, useSharedTexts } from './library';
import { useText } from './text';

const kinds = [
  'yesNo',
  'text',
  'choice',
  'checklist',
  'date',
  'number',
  'bodySize',
  'acknowledgment',
] as const;
const formats = ['short', 'long', 'email', 'phone', 'zip'] as const;
const ranges = ['any', 'past', 'future'] as const;

/** Makes an option that the built-in forms have too, in every language. */
export function useStandardOption() {
  const texts = useSharedTexts();
  return (id: string): OptionDraft => ({ id, label: textUnder(texts, `options.${id}`) ?? id });
}

function KindSetting({ question }: { readonly question: QuestionDraft }) {
  const t = useText();
  const { set } = useSetting<object>('');
  const { field } = useSettingField({ at: 'kind', label: t('question.kind') });
  function change(kind: string) {
    const { id, label, hint, optional, when } = question;
    const options = optionsOf(question).length > 0 ? optionsOf(question) : [{ id: '' }, { id: '' }];
    set({
      id,
      kind,
      label,
      hint,
      optional,
      when,
      ...(['choice', 'checklist'].includes(kind) && { options }),
    });
  }
  return (
    <SelectField {...field} value={question.kind} onChange={({ target }) => change(target.value)}>
      {labeledOptions(kinds, (kind) => t(`kinds.${kind}`))}
    </SelectField>
  );
}

function PrefillSetting({ question }: { readonly question: QuestionDraft }) {
  const t = useText();
  const standard = useStandardOption();
  const options = useSetting<OptionDraft[]>('options');
  const {
    value = '',
    set,
    field,
  } = useSettingField<string>({ at: 'prefill', label: t('question.prefill'), optional: false });
  const fitting = prefills.filter((each) => kindFilledBy(each) === question.kind || each === value);
  if (fitting.length === 0) return null;
  function choose(prefill: string) {
    set(prefill || undefined);
    // A known gender is one of these three.
    if (prefill === 'gender') options.set(['F', 'M', 'O'].map(standard));
  }
  return (
    <SelectField {...field} value={value} onChange={({ target }) => choose(target.value)}>
      <option value="">{t('question.noPrefill')}</option>
      {labeledOptions(fitting, (each) => t(`prefills.${each}`))}
    </SelectField>
  );
}

function OptionLabel() {
  const t = useText();
  const { path } = useSetting('');
  return <WordingSetting at="label" label={t('question.option', { number: Number(path.at(-1)) + 1 })} />;
}

function OptionsSetting({ isChecklist }: { readonly isChecklist: boolean }) {
  const t = useText();
  const standard = useStandardOption();
  const { value: options = [], set, name } = useSetting<OptionDraft[]>('options');
  return (
    <>
      <Rows at="options" label={t('question.options')} add={t('question.addOption')} blank={{ id: '' }}>
        <OptionLabel />
      </Rows>
      {isChecklist && (
        <div>
          {([OTHER, NONE] as const).map((id) => (
            <Switch
              key={id}
              name={`${name}.${id}`}
              label={t(`question.${id}`)}
              checked={options.some((each) => each.id === id)}
              onChange={({ target }) =>
                set(target.checked ? [...options, standard(id)] : options.filter((each) => each.id !== id))
              }
            />
          ))}
        </div>
      )}
    </>
  );
}

interface KindProps {
  readonly question: QuestionDraft;
  readonly earlier: QuestionDraft[];
}

function KindFields({ question, earlier }: KindProps) {
  const t = useText();
  const labelOf = useLabel();
  switch (question.kind) {
    case 'text':
      return (
        <ChoiceSetting
          at="format"
          label={t('question.format')}
          options={formats.map((each) => [each, t(`formats.${each}`)])}
        />
      );
    case 'yesNo':
      return <WordingSetting at="details" label={t('question.details')} hint={t('question.detailsHint')} />;
    case 'choice':
    case 'checklist':
      return <OptionsSetting isChecklist={question.kind === 'checklist'} />;
    case 'date': {
      const dates = earlier.filter(({ kind }) => kind === 'date');
      return (
        <>
          <ChoiceSetting
            at="range"
            label={t('question.range')}
            options={ranges.map((each) => [each, t(`ranges.${each}`)])}
          />
          {(dates.length > 0 || question.notBefore) && (
            <ChoiceSetting
              at="notBefore"
              label={t('question.notBefore')}
              options={dates.map(({ id, label }) => [id, labelOf(label)])}
            />
          )}
        </>
      );
    }
    case 'number':
      return (
        <>
          <WordingSetting at="unit" label={t('question.unit')} />
          <FieldRow>
            <NumberSetting at="min" label={t('question.min')} />
            <NumberSetting at="max" label={t('question.max')} />
          </FieldRow>
        </>
      );
    default:
      return null;
  }
}

/** One question, among all those of its part of the form. */
export function QuestionFields({ among }: { readonly among: QuestionDraft[] }) {
  const t = useText();
  const { value: question } = useSetting<QuestionDraft>('');
  if (!question) return null;
  const earlier = among.slice(0, among.indexOf(question));
  return (
    <>
      <WordingSetting at="label" label={t('question.label')} />
      <KindSetting question={question} />
      <KindFields {...{ question, earlier }} />
      <WordingSetting at="hint" label={t('question.hint')} />
      <PrefillSetting question={question} />
      <ConditionSetting label={t('question.when')} none={t('question.always')} questions={earlier} />
      <FlagSetting at="optional" label={t('question.optional')} />
    </>
  );
}
