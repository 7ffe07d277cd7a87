import { styled } from '../../../../styles/stitches';
import type { Remark } from '../../../contract/desk/import-remarks';
import type { Counts, ImportKind, ImportReport } from '../../../contract/desk/imports';
import { Hint, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { Table } from '../../../ui/table';
import { useFieldName, useRemarkText, useText } from './text';

type ReportProps = { readonly report: ImportReport };

const MOST_HEADINGS_SHOWN = 6;

const Scroller = styled('div', {
  maxHeight: 260,
  overflowY: 'auto',
  overflowWrap: 'anywhere',
  fontSize: '$small',
  p: { paddingBlock: '$1' },
});

function Remarks({ label, remarks }: { readonly label: string; readonly remarks: Remark[] }) {
  const word = useRemarkText();
  return (
    <Scroller role="group" aria-label={label} tabIndex={0}>
      {[...new Set(remarks.map(word))].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Scroller>
  );
}

/** Any list with a column of names would pass for clients, so one with no way to reach them is doubted too. */
export function KindDoubt({
  kind,
  report: { mistakes, columns, headings, counts },
}: ReportProps & { readonly kind: ImportKind }) {
  const t = useText();
  const lacksColumn = mistakes.some(({ code }) => code === 'missingColumn');
  const lacksContact = kind === 'clients' && counts && !columns.email && !columns.phone;
  if (!lacksColumn && !lacksContact) return null;
  return (
    <Notice>
      <Text strong>{t('kindDoubt.title')}</Text>
      <Text size="small" css={{ overflowWrap: 'anywhere' }}>
        {t('kindDoubt.hint', {
          kind: t(`kinds.${kind}.name`),
          headings: headings.slice(0, MOST_HEADINGS_SHOWN).join(', '),
        })}
      </Text>
    </Notice>
  );
}

export function Mistakes({ report: { mistakes, badRows, counts } }: ReportProps) {
  const t = useText();
  if (mistakes.length === 0) return null;
  const title = badRows > 0 ? t('badRows', { count: badRows }) : t('refused');
  return (
    <Notice tone={counts ? 'plain' : 'danger'}>
      <Text strong>{title}</Text>
      <Remarks label={title} remarks={mistakes} />
    </Notice>
  );
}

export function Notes({ report: { notes, noteCount } }: ReportProps) {
  const t = useText();
  if (notes.length === 0) return null;
  return (
    <Section title={t('notes')}>
      <Remarks label={t('notes')} remarks={notes} />
      {noteCount > notes.length && <Hint>{t('moreNotes', { shown: notes.length, total: noteCount })}</Hint>}
    </Section>
  );
}

export function Sample({ report: { sample } }: ReportProps) {
  const t = useText();
  const fieldName = useFieldName();
  const rows = sample.map((cells, at) => ({ cells, key: String(at) }));
  const fields = Object.keys(sample[0] ?? {}).filter((field) => sample.some((cells) => cells[field]));
  if (fields.length === 0) return null;
  return (
    <Section title={t('sample')}>
      <Table
        label={t('sample')}
        rows={rows}
        keyOf={({ key }) => key}
        columns={fields.map((field) => [
          fieldName(field),
          ({ cells }: (typeof rows)[number]) => cells[field],
        ])}
      />
    </Section>
  );
}

export function Tally({
  title,
  counts,
  isDone,
}: {
  readonly title: string;
  readonly counts: Counts;
  readonly isDone?: boolean;
}) {
  const t = useText();
  const others = (['dependents', 'known', 'leftOut'] as const).flatMap((name) =>
    counts[name] ? t(`counts.${name}`, { number: counts[name] }) : [],
  );
  const parts = [t(isDone ? 'counts.added' : 'counts.toAdd', { number: counts.added }), ...others];
  return (
    <>
      <Text strong>{title}</Text>
      <p>{parts.map((part) => part.replaceAll(' ', '\u00a0')).join(' · ')}</p>
    </>
  );
}
