import { useState } from 'react';
import { hairline, medium, styled } from '../../../../../styles/stitches';
import { isFields, keyOf } from '../../../../domain/catalog/changes';
import { pictureKinds } from '../../../../domain/catalog/values';
import { Button } from '../../../../ui/button';
import { Hint, Stack, Text } from '../../../../ui/layout';
import { type Difference, isTranslated, namesIn, type Step, stepTo } from './differences';
import { useHistoryText } from './text';
import type { Words } from './use-words';

const AT_ONCE = 50;

/** Left out, these lists mean every one. */
const meansAll = [
  'providers.services',
  'services.addOns',
  'consultations.doctors',
  'promoCodes.services',
  'webhooks.events',
];

const Item = styled('li', Stack, { paddingBlock: '$3', borderTop: hairline, overflowWrap: 'anywhere' });

const Sides = styled('div', {
  display: 'grid',
  gap: '$2',
  [medium]: { gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)' },
});

const Side = styled('div', {
  padding: '$2 $3',
  borderRadius: '$control',
  background: '$wash',
  fontSize: '$small',
  whiteSpace: 'pre-line',
  img: { display: 'block', maxWidth: 160, maxHeight: 80 },
  i: { display: 'inline-block', width: 12, height: 12, marginRight: '$2', borderRadius: 3 },
  'li li': { paddingLeft: '$3' },
  variants: { isNew: { true: { background: '$tint' } } },
});

interface ValueProps {
  readonly steps: Step[];
  readonly value: unknown;
  readonly words: Words;
}

function Value({ steps, value, words }: ValueProps) {
  const t = useHistoryText();
  const names = namesIn(steps);
  const name = names.at(-1);
  if (value === undefined && meansAll.includes(names.slice(-2).join('.'))) return t('all');
  if (value === undefined || value === '') return t('notSet');
  if (pictureKinds.some((kind) => kind === name)) return <img src={String(value)} alt={words.label(steps)} />;
  if (name === 'color')
    return (
      <>
        <i style={{ background: String(value) }} />
        {String(value)}
      </>
    );
  if (typeof value !== 'object' || !value) return words.value(names, value);
  if (Object.keys(value).length === 0) return t('none');
  if (Array.isArray(value) && !value.some(isFields))
    return value.map((each) => words.value(names, each)).join(', ');

  const parts = Object.entries(value).map(([key, part]): [string, Step | undefined, unknown] => {
    if (Array.isArray(value)) return [key, keyOf(part) ? { item: part } : undefined, part];
    return [key, isTranslated(value) ? { language: key as keyof typeof value } : stepTo(steps, key), part];
  });
  return (
    <ul>
      {parts.map(([key, step, part]) => {
        const inner = step ? [...steps, step] : steps;
        return (
          <li key={key}>
            {step && <b>{words.label(inner)}: </b>}
            <Value steps={inner} value={part} words={words} />
          </li>
        );
      })}
    </ul>
  );
}

interface ListProps {
  readonly differences: Difference[];
  /** The headings of the two sides. */
  readonly sides: [before: string, after: string];
  readonly words: Words;
}

function Line({
  difference,
  sides,
  words,
}: Omit<ListProps, 'differences'> & { readonly difference: Difference }) {
  const t = useHistoryText();
  const { steps, before, after, isReordered } = difference;
  const name = namesIn(steps).at(-1);
  const isItem = 'item' in (steps.at(-1) ?? {});

  function shown(value: unknown, isNew: boolean) {
    if (isReordered) return (value as unknown[]).map((item) => words.nameOf(item, name)).join(', ');
    if (isNew && before && after && name?.endsWith('Env')) return t('otherSecret');
    return <Value steps={steps} value={value} words={words} />;
  }

  return (
    <Item gap={2}>
      <Text size="small" strong>
        {words.trail(steps)}
        {isReordered && ` › ${t('order')}`}
      </Text>
      <Sides>
        {[before, after].map(
          (value, at) =>
            !(isItem && value === undefined) && (
              <Side key={sides[at]} isNew={at === 1}>
                <Text size="small" css={{ fontSize: 12 }}>
                  {isItem ? t(at === 1 ? 'added' : 'removed') : sides[at]}
                </Text>
                {shown(value, at === 1)}
              </Side>
            ),
        )}
      </Sides>
    </Item>
  );
}

export function DifferenceList({ differences, ...line }: ListProps) {
  const t = useHistoryText();
  const [limit, setLimit] = useState(AT_ONCE);
  if (differences.length === 0) return <Hint>{t('same')}</Hint>;
  return (
    <>
      <ul>
        {[...differences.slice(0, limit).entries()].map(([at, difference]) => (
          <Line key={at} difference={difference} {...line} />
        ))}
      </ul>
      {limit < differences.length && (
        <Button onClick={() => setLimit(limit + AT_ONCE)}>
          {t('more', { rest: differences.length - limit })}
        </Button>
      )}
    </>
  );
}
