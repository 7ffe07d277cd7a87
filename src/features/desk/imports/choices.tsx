import { useState } from 'react';
import { styled } from '../../../../styles/stitches';
import type { Question } from '../../../contract/desk/imports';
import {
  answerKey,
  encodings,
  type ImportChoices,
  type ImportKind,
  type ImportReport,
  LEAVE_OUT,
  type Reading,
} from '../../../contract/desk/imports';
import { Button } from '../../../ui/button';
import { CardButton } from '../../../ui/choice';
import { CheckField, SelectField } from '../../../ui/field';
import { Icon, rightIcon } from '../../../ui/icon';
import { Hint, Stack } from '../../../ui/layout';
import { labeledOptions, namedOptions } from '../../../ui/options';
import { Section } from '../../../ui/section';
import { useFieldName, useText } from './text';

interface ChoicesProps {
  readonly kind: ImportKind;
  readonly report: ImportReport;
  readonly choices: ImportChoices;
  onChoose(changes: ImportChoices): void;
}

const Grid = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))',
  alignItems: 'end',
  gap: '$3 $4',
});

const spellings = {
  encoding: encodings,
  dateOrder: ['mdy', 'dmy'],
  decimal: ['point', 'comma'],
  durationUnit: ['minutes', 'hours', 'seconds'],
} as const;

const spellingsOf: Record<ImportKind, (keyof typeof spellings)[]> = {
  services: ['encoding', 'decimal', 'durationUnit'],
  clients: ['encoding', 'dateOrder'],
  appointments: ['encoding', 'dateOrder', 'decimal', 'durationUnit'],
  packages: ['encoding', 'decimal', 'dateOrder'],
  'gift-cards': ['encoding', 'decimal', 'dateOrder'],
};

export function SkipChoice({ report, choices, onChoose }: ChoicesProps) {
  const t = useText();
  if (report.badRows === 0) return null;
  return (
    <CheckField
      name="import.skip"
      label={t('skipBadRows')}
      checked={!!choices.skipBadRows}
      onChange={({ target }) => onChoose({ skipBadRows: target.checked })}
    />
  );
}

export function EncodingQuestion({
  readings,
  choices,
  onChoose,
}: ChoicesProps & { readonly readings: Reading[] }) {
  const t = useText();
  if (choices.encoding) {
    const chosen = readings.find(({ encoding }) => encoding === choices.encoding);
    const change = (
      <Button look="link" onClick={() => onChoose({ encoding: undefined })}>
        {t('change')}
      </Button>
    );
    return (
      chosen && (
        <Section title={t('readings.chosen')} action={change}>
          <Hint>{chosen.sample}</Hint>
        </Section>
      )
    );
  }
  return (
    <Section title={t('readings.title')}>
      <Hint>{t('readings.hint')}</Hint>
      {readings.map(({ encoding, sample }) => (
        <CardButton key={encoding} onClick={() => onChoose({ encoding })}>
          <Stack as="span" grow>
            {sample}
          </Stack>
          <Icon path={rightIcon} />
        </CardButton>
      ))}
    </Section>
  );
}

const wordingOf = ({ kind, name }: Question) => (name ? kind : kind === 'place' ? 'noPlace' : 'noProvider');

export function Questions({ report: { questions }, choices: { answers = {} }, onChoose }: ChoicesProps) {
  const t = useText();
  if (questions.length === 0) return null;
  return (
    <Section title={t('questions.title')}>
      <Hint>{t('questions.hint')}</Hint>
      {questions.map((question) => {
        const key = answerKey(question);
        return (
          <SelectField
            key={key}
            name={`import.${key}`}
            label={t(`questions.${wordingOf(question)}`, { name: question.name })}
            value={answers[key] ?? ''}
            onChange={({ target }) => onChoose({ answers: { ...answers, [key]: target.value } })}
          >
            <option value="">{t('questions.open')}</option>
            {namedOptions(question.options.map(({ value, label }) => ({ id: value, name: label })))}
            <option value={LEAVE_OUT}>{t('questions.leaveOut')}</option>
          </SelectField>
        );
      })}
    </Section>
  );
}

/** Folded away while the file reads well. */
export function ReadingChoices({ kind, report, choices, onChoose }: ChoicesProps) {
  const t = useText();
  const fieldName = useFieldName();
  const [isOpen, setOpen] = useState(!report.counts && report.mistakes.length > 0);
  const columns = Object.entries({ ...report.columns, ...choices.columns });
  const toggle = (
    <Button look="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {t(isOpen ? 'hide' : 'change')}
    </Button>
  );
  if (!isOpen) {
    return (
      <Section title={t('reads')} action={toggle}>
        <Hint>{columns.flatMap(([, heading]) => heading || []).join(', ')}</Hint>
      </Section>
    );
  }
  return (
    <Section title={t('reads')} action={toggle}>
      <Grid>
        {spellingsOf[kind].map((name) => (
          <SelectField
            key={name}
            name={`import.${name}`}
            label={t(`spellings.${name}`)}
            value={choices[name] ?? ''}
            onChange={({ target }) => onChoose({ [name]: target.value || undefined })}
          >
            <option value="">{t('automatic')}</option>
            {labeledOptions(spellings[name], (value) => t(`options.${value}`))}
          </SelectField>
        ))}
      </Grid>
      {columns.length > 0 && <Hint>{t('columnsHint')}</Hint>}
      <Grid>
        {columns.map(([field, heading]) => (
          <SelectField
            key={field}
            name={`import.column.${field}`}
            label={fieldName(field)}
            value={heading}
            onChange={({ target }) => onChoose({ columns: { ...choices.columns, [field]: target.value } })}
          >
            <option value="">{t('notRead')}</option>
            {labeledOptions([...new Set(report.headings)], (each) => each)}
          </SelectField>
        ))}
      </Grid>
    </Section>
  );
}
