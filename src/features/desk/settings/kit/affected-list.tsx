import { Fragment } from 'react';
import { Link } from 'wouter';
import { styled } from '../../../../../styles/stitches';
import { deskPaths } from '../../../../contract/desk/paths';
import type { Finding } from '../../../../domain/findings';
import { formatTime } from '../../../../domain/format-time';
import { sum } from '../../../../domain/pricing/cents';
import { useLanguage } from '../../../../runtime/text';
import { Text } from '../../../../ui/layout';
import { useFindingText, useText } from '../text';

const List = styled('ul', {
  margin: 0,
  paddingLeft: '$5',
  fontSize: '$small',
  li: { paddingBlock: '$1' },
  a: { color: '$link' },
});

/** The bookings, consultations, programs and clients that findings name, each with its link. */
export function AffectedList({ findings }: { readonly findings: Finding[] }) {
  const t = useText();
  const language = useLanguage();
  const records = findings.flatMap(({ affected = [] }) => affected);
  const more = sum(
    findings.map(({ affected = [], values }) =>
      affected.length > 0 ? Number(values.total) - affected.length : 0,
    ),
  );
  if (records.length === 0) return null;
  return (
    <List aria-label={t('form.affected')}>
      {[...new Map(records.map((each) => [each.id, each])).values()].map(
        ({ kind, id, reference, start, timeZone }) => (
          <li key={id}>
            <Link href={deskPaths[kind](id)}>{reference}</Link>
            {start !== null && ` · ${formatTime(start, timeZone, language, 'moment')}`}
          </li>
        ),
      )}
      {more > 0 && <li>{t('form.more', { total: more })}</li>}
    </List>
  );
}

/** What a save waits for leave to do, each with its bookings. */
export function Warnings({ findings }: { readonly findings: Finding[] }) {
  const word = useFindingText();
  return findings.map((each) => (
    <Fragment key={`${each.code} ${each.values.key}`}>
      <Text>{word(each.code, each.values)}</Text>
      <AffectedList findings={[each]} />
    </Fragment>
  ));
}
