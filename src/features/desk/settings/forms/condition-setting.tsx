import { optionsOf, type QuestionDraft } from '../../../../domain/forms/form-draft';
import type { Condition } from '../../../../domain/forms/question';
import { CheckField, FieldGroup, FieldRow, SelectField } from '../../../../ui/field';
import { Stack } from '../../../../ui/layout';
import { labeledOptions } from '../../../../ui/options';
import { useSettingField, Within } from '../kit/draft';
import { NumberSetting, type Options } from '../kit/fields';
import { useLabel } from './library';
import { useText } from './text';

const limits = ['atLeast', 'atMost', 'below'] as const;

interface ConditionProps {
  readonly label: string;
  /** The questions that it may be about. */
  readonly questions: QuestionDraft[];
  /** The words for having no condition, where that is allowed. */
  readonly none?: string;
}

/** A `when`. A test that no longer fits its question stays in view, so that it can be cleared. */
export function ConditionSetting({ label, questions, none }: ConditionProps) {
  const t = useText();
  const labelOf = useLabel();
  const {
    value: when,
    set,
    field,
  } = useSettingField<Condition>({ at: 'when', label, optional: false }, true);
  const testable = questions.filter(({ id, kind }) => kind !== 'text' || id === when?.question);
  const question = testable.find(({ id }) => id === when?.question);
  const kind = question?.kind;
  if (none && !when && testable.length === 0) return null;

  function choose(id: string) {
    const chosen = testable.find((each) => each.id === id)?.kind;
    const isYes = chosen === 'yesNo' || chosen === 'acknowledgment';
    set(none && !id ? undefined : { question: id, ...(isYes && { is: 'yes' }) });
  }

  const wanted = [when?.is ?? []].flat();
  const offered: Options =
    kind === 'yesNo'
      ? [
          ['yes', t('when.yes')],
          ['no', t('when.no')],
        ]
      : kind === 'acknowledgment'
        ? [['yes', t('when.checked')]]
        : optionsOf(question).map(({ id, label }) => [id, labelOf(label)]);
  const gone = wanted.filter((id) => !offered.some(([each]) => each === id));
  const answers: Options = [...offered, ...gone.map((id) => [id, t('when.goneAnswer')] as const)];
  const measure = kind === 'date' || kind === 'bodySize' || kind === 'number' ? kind : undefined;

  function toggle(id: string, isOn: boolean) {
    const is = isOn ? [...wanted, id] : wanted.filter((each) => each !== id);
    if (when) set({ ...when, is: is.length > 1 ? is : is[0] });
  }

  return (
    <Stack gap={3}>
      <SelectField {...field} value={when?.question ?? ''} onChange={({ target }) => choose(target.value)}>
        <option value="">{none}</option>
        {when?.question && !question && <option value={when.question}>{t('when.goneQuestion')}</option>}
        {labeledOptions(testable, ({ label }) => labelOf(label))}
      </SelectField>
      {when && question && (
        <Within key={question.id} at="when">
          {answers.length > 0 && (
            <FieldGroup name={`${field.name}.is`} label={t('when.is')}>
              <div>
                {answers.map(([id, label]) => (
                  <CheckField
                    inGroup
                    key={id}
                    name={`${field.name}.is`}
                    label={label}
                    checked={wanted.includes(id)}
                    onChange={({ target }) => toggle(id, target.checked)}
                  />
                ))}
              </div>
            </FieldGroup>
          )}
          {(kind === 'date' || when.withinDays !== undefined) && (
            <NumberSetting at="withinDays" label={t('when.withinDays')} optional={false} />
          )}
          {(measure || limits.some((limit) => when[limit] !== undefined)) && (
            <FieldGroup
              name={`${field.name}.limits`}
              label={t(`when.${measure ?? 'number'}`)}
              hint={t('when.limitsHint')}
            >
              <FieldRow css={{ '> *': { flexBasis: 70 } }}>
                {limits.map((limit) => (
                  <NumberSetting key={limit} at={limit} label={t(`when.${limit}`)} optional={false} />
                ))}
              </FieldRow>
            </FieldGroup>
          )}
        </Within>
      )}
    </Stack>
  );
}
