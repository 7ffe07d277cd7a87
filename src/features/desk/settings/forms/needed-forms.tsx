import { Loaded } from '../../../../blocks/query/loaded';
import { USUAL_SIGNATURE_DAYS } from '../../../../domain/catalog/values';
import { FieldRow, SelectField, TextField } from '../../../../ui/field';
import { useFieldProblem } from '../../../../ui/form';
import { Notice } from '../../../../ui/notice';
import { useDraft, useSetting, useSettingField } from '../kit/draft';
import { ChoiceSetting, type Options } from '../kit/fields';
import { Rows } from '../kit/groups';
import { useFormOptions } from './library';
import { useText } from './text';

export type Need = string | { form: string; validDays?: number | string };

export const idOf = (need: Need) => (typeof need === 'string' ? need : need.form);

function NeedFields({ options }: { readonly options: Options }) {
  const t = useText();
  const { value: need = '', set, name } = useSettingField<Need>({ at: '', label: t('needed.form') }, true);
  const form = useSettingField({ at: 'form', label: t('needed.form') });
  const days = useSettingField<number | string>({ at: 'validDays', label: t('needed.validDays') });
  const hasProblem = !!useFieldProblem(name);
  const id = idOf(need);
  const typed = typeof need === 'string' ? '' : String(need.validDays ?? '');
  // What cannot be read is kept as it was typed, for the server's check to name.
  const write = (form: string, text: string) =>
    set(text ? { form, validDays: /^\d+$/.test(text) ? Number(text) : text } : form);

  return (
    <FieldRow css={{ '> :first-child': { flex: '3 1 220px', minWidth: 0 } }}>
      <SelectField
        {...form.field}
        name={hasProblem ? name : form.name}
        value={id}
        onChange={({ target }) => write(target.value, typed)}
      >
        {!options.some(([each]) => each === id) && <option value={id}>{id}</option>}
        {options.map(([each, title]) => (
          <option key={each} value={each}>
            {title}
          </option>
        ))}
      </SelectField>
      <TextField
        {...days.field}
        inputMode="numeric"
        autoComplete="off"
        placeholder={String(USUAL_SIGNATURE_DAYS)}
        value={typed}
        onChange={({ target }) => write(id, target.value.trim())}
      />
    </FieldRow>
  );
}

/** The forms that clients sign for the service, consultation or program around it. */
export function NeededForms({ of }: { readonly of: 'services' | 'consultations' | 'programs' }) {
  const t = useText();
  const { query, all } = useFormOptions();
  const { key, forms = [] } = useSetting<{ key: string; forms?: Need[] }>('').value ?? {};
  const before = (useDraft().saved.business?.[of]?.find((each) => each.key === key)?.forms ?? []) as Need[];
  const takenOff = all.filter(([id]) => before.map(idOf).includes(id) && !forms.map(idOf).includes(id));
  return (
    <Loaded query={query} heights={[96]}>
      {() => (
        <>
          <Rows at="forms" label={t('needed.title')} hint={t('needed.hint')} add={t('needed.add')} blank="">
            <NeedFields options={all} />
          </Rows>
          {takenOff.map(([id, name]) => (
            <Notice key={id}>{t('needed.takenOff', { name })}</Notice>
          ))}
        </>
      )}
    </Loaded>
  );
}

/** A program's two assessments. */
export function Assessments() {
  const t = useText();
  const { query, all } = useFormOptions();
  return (
    <Loaded query={query} heights={[69, 69]}>
      {() => (
        <>
          <ChoiceSetting
            at="assessment"
            label={t('needed.assessment')}
            hint={t('needed.assessmentHint')}
            options={all}
          />
          <ChoiceSetting at="reassessment" label={t('needed.reassessment')} options={all} />
        </>
      )}
    </Loaded>
  );
}
