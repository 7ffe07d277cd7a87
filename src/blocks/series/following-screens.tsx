import { type ReactNode, useState } from 'react';
import type { MonthOfTimes } from '../../contract/availability';
import type { BookingSummary } from '../../contract/bookings';
import type { PlannedVisit } from '../../contract/series';
import { sum } from '../../domain/pricing/cents';
import { useFormat } from '../../runtime/format';
import type { Query } from '../../runtime/use-query';
import { CheckField } from '../../ui/field';
import { Hint } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { CancellationFacts } from '../bill/benefits';
import { TimePicker } from '../time-picker/time-picker';
import { AnyTimeField, DateList, VisitTerms } from './date-list';
import { useText } from './text';
import type { Side } from './use-series-change';
import { useSeriesChange } from './use-series-change';

interface MoveScreenProps {
  readonly side: Side;
  readonly booking: BookingSummary;
  useMonth(month?: string | null): Query<MonthOfTimes>;
  /** At the desk: who is to give them all, and the field that chooses. */
  readonly providerId?: string | undefined;
  readonly children?: ReactNode;
}

export function MoveFollowing({ side, booking, useMonth, providerId, children }: MoveScreenProps) {
  const t = useText();
  const [start, setStart] = useState<number>();
  const [anyTime, setAnyTime] = useState(false);
  const { query, going, submit, screen, leadOf } = useSeriesChange(
    side,
    start ? { move: { start }, providerId, anyTime } : null,
  );
  const count = going.length;

  return (
    <Screen
      name="move-series"
      title={t('move.title')}
      lead={leadOf(t('move.lead'))}
      action={count > 0 ? t('move.action', { count }) : t('move.any')}
      onSubmit={() => submit(t('move.done', { count }))}
      {...screen}
    >
      {children}
      <TimePicker useMonth={useMonth} start={start} near={booking.start} onPick={setStart} />
      {start && (
        <>
          <DateList
            query={query}
            timeZone={side.timeZone}
            warning={(count) => t('move.clashes', { count })}
            figure={() => t('row.free')}
            details={(visit) => <VisitTerms visit={visit} />}
          />
          <AnyTimeField plan={query.data} checked={anyTime} onChange={setAnyTime} />
        </>
      )}
    </Screen>
  );
}

const costOf = ({ fee = 0, billing }: PlannedVisit) => fee + (billing?.consultationFee ?? 0);

export function CancelFollowing({
  side,
  onCancelled,
}: {
  readonly side: Side;
  onCancelled?(visits: PlannedVisit[]): void;
}) {
  const t = useText();
  const { money } = useFormat();
  const [withFee, setWithFee] = useState(false);
  const { query, going, submit, screen, leadOf } = useSeriesChange(side, { cancel: true, withFee });
  const count = going.length;
  const fees = sum(going.map(costOf));

  return (
    <Screen
      name="cancel-series"
      narrow
      title={t('cancel.title')}
      lead={leadOf(t('cancel.lead'))}
      action={count > 0 && t(fees > 0 ? 'cancel.withFee' : 'cancel.action', { count, amount: money(fees) })}
      onSubmit={() => submit(t('cancel.done', { count }), onCancelled)}
      {...screen}
    >
      {side.clientName !== undefined && going.some(({ isLate }) => isLate) && (
        <CheckField
          name="withFee"
          label={t('cancel.charge')}
          checked={withFee}
          onChange={({ target }) => setWithFee(target.checked)}
        />
      )}
      <DateList
        query={query}
        timeZone={side.timeZone}
        warning={(count) => t('cancel.clashes', { count })}
        figure={(visit) => (costOf(visit) ? t('row.fee', { amount: money(costOf(visit)) }) : t('row.free'))}
        details={({ billing, fee = 0 }) =>
          billing && (
            <>
              {!!billing.consultationFee && (
                <Hint>{t('row.consultation', { amount: money(billing.consultationFee) })}</Hint>
              )}
              <CancellationFacts billing={billing} timeZone={side.timeZone} fee={fee} />
            </>
          )
        }
      />
    </Screen>
  );
}
