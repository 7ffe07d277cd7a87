import { useState } from 'react';
import { Link } from 'wouter';
import { styled } from '../../../../styles/stitches';
import { BarChart } from '../../../blocks/commission/bar-chart';
import { DownloadButton } from '../../../blocks/file/download-button';
import { deskPaths } from '../../../contract/desk/paths';
import { type Measure, type ReportCell, type ReportTable, units } from '../../../contract/desk/report-shapes';
import { Button } from '../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { Table } from '../../../ui/table';
import { RankChart } from './rank-chart';
import { useText } from './text';
import { useCellText } from './use-cell-text';

const MOST_RANKS = 10;
/** A table of more dates than this waits behind its chart. */
const MOST_DATES = 7;

const Charts = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(300px, 100%), 1fr))',
  gap: '$4 $8',
  '&:empty': { display: 'none' },
});

const Numbers = styled('div', {
  fontVariantNumeric: 'tabular-nums',
  a: { color: '$link' },
  'tr > :last-child': { paddingRight: 0 },
  // A long name or heading would otherwise push the figures off a phone's screen.
  'th, td > span': { whiteSpace: 'normal', overflowWrap: 'normal', verticalAlign: 'bottom' },
  // A campaign's name can be one long word.
  'td > span': { display: 'inline-block', maxWidth: 'min(420px, 50vw)', overflowWrap: 'break-word' },
  variants: { hasTotal: { true: { 'tbody tr:last-child': { fontWeight: 600 } } } },
});

const isHead = (column: Measure) => ['name', 'period', 'time'].includes(units[column]);

function Chart({ table: { key, columns, rows }, column }: { table: ReportTable; column: Measure }) {
  const t = useText();
  const textOf = useCellText();
  const [head = 'item'] = columns;
  const bars = rows.map((row) => ({
    name: textOf(row[0], head),
    value: Number(row[columns.indexOf(column)]),
  }));
  if (bars.every(({ value }) => value === 0)) return null;

  const measure = t(`measures.${column}`);
  const chart = {
    label: t('chart', { title: t(`tables.${key}.title`), measure }),
    format: (value: number) => textOf(value, column),
  };
  // Steps are in their own order, and the last matters most.
  const isCut = head !== 'period' && head !== 'step' && bars.length > MOST_RANKS;
  return (
    <Stack gap={2}>
      <Text size="small" strong>
        {isCut ? t('largest', { measure, most: MOST_RANKS }) : measure}
      </Text>
      {head === 'period' ? (
        <BarChart {...chart} bars={bars} />
      ) : (
        <RankChart
          {...chart}
          full={units[column] === 'percent' ? 100 : 1}
          bars={isCut ? bars.slice(0, MOST_RANKS) : bars}
        />
      )}
    </Stack>
  );
}

type Props = { readonly table: ReportTable } & Pick<Parameters<typeof DownloadButton>[0], 'fetchFile'>;

export function TableSection({ table, fetchFile }: Props) {
  const t = useText();
  const textOf = useCellText();
  const [isOpen, setIsOpen] = useState(false);
  const { key, columns, total, charts } = table;
  const title = t(`tables.${key}.title`);
  const heads = columns.filter(isHead).length;
  const hasFigures = (row: ReportCell[]) => row.slice(heads).some(Boolean);
  const isByDate = columns[0] === 'period';
  const rows = isByDate ? table.rows.filter(hasFigures) : table.rows;
  const isLong = isByDate && rows.length > MOST_DATES;

  if (rows.length === 0) {
    return (
      <Section title={title}>
        <Hint>{t('none')}</Hint>
      </Section>
    );
  }

  const show = (cell: ReportCell | undefined, column: Measure) =>
    typeof cell === 'object' && cell && 'bookingId' in cell ? (
      <Link href={deskPaths.booking(cell.bookingId)}>{cell.reference}</Link>
    ) : units[column] === 'name' ? (
      <span>{textOf(cell, column)}</span>
    ) : (
      textOf(cell, column)
    );

  return (
    <Section title={title}>
      <Hint>{t(`tables.${key}.about`)}</Hint>
      <Charts>
        {charts.map((column) => (
          <Chart key={column} table={table} column={column} />
        ))}
      </Charts>
      {(isOpen || !isLong) && (
        <Numbers hasTotal={!!total} css={{ [`tr > :nth-child(n + ${heads + 1})`]: { textAlign: 'end' } }}>
          <Table<{ cells: ReportCell[]; index: number }>
            label={t('table', { title })}
            rows={[...rows, ...(total ? [total] : [])].map((cells, index) => ({ cells, index }))}
            keyOf={({ index }) => String(index)}
            columns={columns.map((column, at) => [
              t(`measures.${column}`),
              ({ cells }) => show(cells[at], column),
            ])}
          />
        </Numbers>
      )}
      <Row gap={2} wraps>
        {isLong && (
          <Button aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            {t(isOpen ? 'hideTable' : 'showTable')}
          </Button>
        )}
        <DownloadButton fetchFile={fetchFile}>{t('download')}</DownloadButton>
      </Row>
    </Section>
  );
}
