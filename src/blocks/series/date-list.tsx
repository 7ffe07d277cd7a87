import type { ReactNode } from 'react';
import { type PlannedVisit, type SeriesPlan, seriesClashes } from '../../contract/series';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import type { Query } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { CheckField } from '../../ui/field';
import { alertIcon } from '../../ui/icon';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Spoken } from '../../ui/spoken';
import { Loaded } from '../query/loaded';
import { Dates } from './styles';
import { useText } from './text';

/** The server's words ask for another choice, where here the date is only left out. */
const reworded = {
  'time.taken': 'taken',
  'person.busy': 'busy',
  'dose.tooClose': 'dose',
  'account.tooManyVisits': 'limit',
} as const;

function useClashText() {
  const t = useText();
  const errorText = useErrorText();
  return (clash: string) => {
    const own =
      seriesClashes.find((each) => each === clash) ??
      Object.entries(reworded).find(([code]) => code === clash)?.[1];
    return own ? t(`clashes.${own}`) : errorText(clash);
  };
}

interface DateListProps {
  readonly query: Query<SeriesPlan>;
  readonly timeZone: string;
  /** What becomes of the dates that clash, given how many do. */
  warning(count: number): string;
  /** Beside a date that goes ahead, and beneath it. */
  figure?(visit: PlannedVisit): string;
  details(visit: PlannedVisit): ReactNode;
}

/** Every date of a plan: what it costs, or why it is left out. */
export function DateList({ query, timeZone, warning, figure, details }: DateListProps) {
  const t = useText();
  const time = useTimeFormat(timeZone);
  const clashText = useClashText();
  const visits = query.data?.visits ?? [];
  const clashes = visits.filter(({ clash }) => clash).length;

  return (
    <Stack gap={3}>
      <Spoken>
        {clashes > 0 && (
          <Notice icon={alertIcon}>{clashes === visits.length ? t('noDates') : warning(clashes)}</Notice>
        )}
      </Spoken>
      <Loaded query={query} heights={[56, 56, 56]}>
        {() => (
          <Dates aria-label={t('dates')} aria-busy={query.loading}>
            {visits.map((visit) => (
              <li key={visit.id ?? visit.start}>
                <Row spread top>
                  <Text strong={!visit.clash} tone={visit.clash ? 'muted' : undefined}>
                    {time(visit.start, 'moment')}
                  </Text>
                  {!visit.clash && figure && <Text figures>{figure(visit)}</Text>}
                </Row>
                {visit.clash && <Text tone="danger">{clashText(visit.clash)}</Text>}
                {visit.from !== undefined && (
                  <Hint>
                    {t(visit.clash ? 'move.stays' : 'move.from', { time: time(visit.from, 'moment') })}
                  </Hint>
                )}
                {!visit.clash && details(visit)}
              </li>
            ))}
          </Dates>
        )}
      </Loaded>
    </Stack>
  );
}

/** Who gives a visit that is booked or moved, and what that does to the card. */
export function VisitTerms({ visit }: { readonly visit: PlannedVisit }) {
  const t = useText();
  const { money } = useFormat();
  const { providerName, usesPackage, chargedNow, heldNow, isLate, cancellation } = visit;
  const facts = [
    providerName,
    usesPackage && t('row.package'),
    chargedNow && t('row.deposit', { amount: money(chargedNow) }),
    heldNow && t('row.held', { amount: money(heldNow) }),
  ];
  const lateFee = cancellation?.lateFee;
  return (
    <>
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      {isLate && <Text>{lateFee ? t('row.late', { fee: money(lateFee) }) : t('row.lateBenefits')}</Text>}
    </>
  );
}

/** For staff, once a date lies outside the hours. */
export function AnyTimeField({
  plan,
  checked,
  onChange,
}: {
  plan: SeriesPlan | undefined;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  const t = useText();
  if (!checked && !plan?.visits.some(({ clash }) => clash === 'desk.outsideHours')) return null;
  return (
    <CheckField
      name="anyTime"
      label={t('anyTime')}
      checked={checked}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
