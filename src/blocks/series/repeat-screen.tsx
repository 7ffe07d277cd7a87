import { type ReactNode, useState } from 'react';
import type { BookingSummary } from '../../contract/bookings';
import { sum } from '../../domain/pricing/cents';
import { MOST_VISITS, MOST_WEEKS } from '../../domain/series';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { FactList } from '../../ui/fact-list';
import { FieldRow, SelectField } from '../../ui/field';
import { Hint, Stack } from '../../ui/layout';
import { labeledOptions } from '../../ui/options';
import { Screen } from '../../ui/screen';
import { useTermsText } from '../bill/use-terms-text';
import { cardName } from '../payment/card-name';
import { AnyTimeField, DateList, VisitTerms } from './date-list';
import { useText } from './text';
import type { Side } from './use-series-change';
import { useSeriesChange } from './use-series-change';

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

interface RepeatScreenProps {
  readonly side: Side;
  readonly booking: BookingSummary;
  /** A way to save a card, which it then chooses. */
  newCard?(choose: (cardId: string) => void): ReactNode;
}

export function RepeatScreen({ side, booking, newCard }: RepeatScreenProps) {
  const t = useText();
  const format = useFormat();
  const { money } = format;
  const time = useTimeFormat(side.timeZone);
  const termsText = useTermsText(side.timeZone);
  const [everyWeeks, setEveryWeeks] = useState<number>();
  const [times, setTimes] = useState(4);
  const [payWith, setPayWith] = useState<string>();
  const [anyTime, setAnyTime] = useState(false);
  const { query, going, submit, screen, leadOf } = useSeriesChange(side, {
    repeat: { everyWeeks, times, payWith },
    anyTime,
  });
  const payment = query.data?.payment;
  const card = payment?.cards.find(({ id }) => id === payment.cardId);
  const count = going.length;
  const totalOf = (key: 'total' | 'chargedNow' | 'heldNow') => sum(going.map((visit) => visit[key] ?? 0));
  const [total, charged, held] = [totalOf('total'), totalOf('chargedNow'), totalOf('heldNow')];
  const isEstimate = going.some((visit) => visit.isEstimate);
  const sample = going.find(({ cancellation }) => cancellation?.lateFee) ?? going[0];
  const services = booking.lines.map(({ name }) => format.text(name)).join(', ');

  return (
    <Screen
      name="repeat"
      narrow
      title={t('repeat.title')}
      lead={leadOf(services, time(booking.start, 'moment'))}
      action={
        count === 0
          ? t('repeat.book')
          : t(charged > 0 ? 'repeat.bookAndPay' : 'repeat.action', { count, amount: money(charged) })
      }
      onSubmit={() => submit(t('repeat.done', { count }))}
      {...screen}
    >
      <FieldRow>
        <SelectField
          name="everyWeeks"
          label={t('repeat.every')}
          value={everyWeeks ?? query.data?.everyWeeks ?? 1}
          onChange={({ target }) => setEveryWeeks(Number(target.value))}
        >
          {labeledOptions(range(1, MOST_WEEKS), (weeks) => t('repeat.weeks', { count: weeks }))}
        </SelectField>
        <SelectField
          name="times"
          label={t('repeat.times')}
          value={times}
          onChange={({ target }) => setTimes(Number(target.value))}
        >
          {labeledOptions(range(2, MOST_VISITS), (each) => t('repeat.more', { count: each - 1 }))}
        </SelectField>
      </FieldRow>
      <DateList
        query={query}
        timeZone={side.timeZone}
        warning={(count) => t('repeat.clashes', { count })}
        figure={({ total = 0, isEstimate }) =>
          isEstimate ? t('row.estimate', { amount: money(total) }) : money(total)
        }
        details={(visit) => <VisitTerms visit={visit} />}
      />
      <AnyTimeField plan={query.data} checked={anyTime} onChange={setAnyTime} />
      {payment && (
        <Stack gap={2}>
          {payment.cards.length > 0 && (
            <SelectField
              name="payWith"
              label={t('repeat.payWith')}
              value={payWith ?? payment.payWith}
              onChange={({ target }) => setPayWith(target.value)}
            >
              {payment.atVisit && <option value="atVisit">{t('repeat.atVisit')}</option>}
              {labeledOptions(payment.cards, (each) => cardName(each))}
            </SelectField>
          )}
          {newCard?.(setPayWith)}
        </Stack>
      )}
      {sample?.cancellation && (
        <Stack gap={3}>
          <FactList
            facts={[
              [t(isEstimate ? 'sums.estimate' : 'sums.total'), money(total)],
              [
                t('sums.charged'),
                charged > 0 && card ? `${money(charged)} · ${cardName(card)}` : t('sums.nothing'),
              ],
              [t('sums.held'), held > 0 && money(held)],
            ]}
          />
          <Hint>
            {(total > charged || isEstimate) &&
              `${t(payment?.isByCard ? 'repeat.byCard' : 'repeat.atEach')} `}
            {t('repeat.notCarried')}
          </Hint>
          <Hint>
            {t('repeat.terms', { day: time(sample.start, 'shortDay') })}{' '}
            {termsText(sample.cancellation, !!sample.isLate)}
          </Hint>
        </Stack>
      )}
    </Screen>
  );
}
