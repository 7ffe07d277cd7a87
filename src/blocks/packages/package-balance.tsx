import type { ReactNode } from 'react';
import { styled } from '../../../styles/stitches';
import type { HeldPackage } from '../../contract/bill';
import { useFormat } from '../../runtime/format';
import { Card } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { usePackageText } from './text';
import { useLastDayText } from './use-last-day';

const Meter = styled('div', {
  display: 'flex',
  gap: 3,
  height: 6,
  i: { flex: 1, borderRadius: 3, background: '$border' },
  'i[data-left]': { background: '$link' },
});

/** More uses than this are drawn as two bars, not as one each. */
const MOST_MARKS = 12;

function Uses({ left, count }: { readonly left: number; readonly count: number }) {
  const marks =
    count <= MOST_MARKS
      ? Array.from({ length: count }, (_, from) => ({ from, size: 1 }))
      : [
          { from: 0, size: left },
          { from: left, size: count - left },
        ];
  return (
    <Meter aria-hidden="true">
      {marks.map(
        ({ from, size }) =>
          size > 0 && <i key={from} data-left={from < left || undefined} style={{ flexGrow: size }} />,
      )}
    </Meter>
  );
}

interface PackageBalanceProps {
  readonly held: HeldPackage;
  /** A link-sized button beside its name. */
  readonly action?: ReactNode;
}

/** What is left of a package, and for how long. */
export function PackageBalance({ held, action }: PackageBalanceProps) {
  const t = usePackageText();
  const format = useFormat();
  const lastDayText = useLastDayText();
  return (
    <Card padded>
      <Stack gap={3}>
        <Row spread top>
          <Stack gap={0}>
            <Text strong>{format.text(held.name)}</Text>
            <Hint>{lastDayText(held)}</Hint>
          </Stack>
          {action}
        </Row>
        {held.services.map(({ id, name, left, count }) => (
          <Stack key={id} gap={1}>
            <Row spread>
              <Text size="small">{format.text(name)}</Text>
              <Text size="small" strong figures>
                {t('left', { left, of: count })}
              </Text>
            </Row>
            <Uses left={left} count={count} />
          </Stack>
        ))}
      </Stack>
    </Card>
  );
}
