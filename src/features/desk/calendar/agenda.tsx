import type { CSSProperties } from 'react';
import { useLocation } from 'wouter';
import { hairline, medium, styled } from '../../../../styles/stitches';
import { useServiceNames } from '../../../blocks/booked-visit/booking-facts';
import { GoButton } from '../../../blocks/navigation/go-button';
import type { Calendar, CalendarVisit } from '../../../contract/desk/calendar';
import { deskPaths } from '../../../contract/desk/paths';
import { minuteOfDay } from '../../../domain/series';
import type { Interval } from '../../../domain/time';
import { formatAddress } from '../../../runtime/format';
import { EmptyState } from '../../../ui/empty-state';
import { Icon } from '../../../ui/icon';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { calendarIcon, cardIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { useNoteSummary } from '../clients/note-notices';
import { useClinicTime, useDesk } from '../context';
import { useText } from '../text';
import { type Item, isVisit, overlaps, subjectsOf } from './columns';
import { oneLine } from './grid-styles';
import { hueOf, MarkIcon, useMarks } from './marks';
import { useCalendarText } from './text';
import type { Filter } from './use-calendar';
import { ArrivalButton, ButtonRow, CallOutButtons, isToCheckOut } from './visit-buttons';

const Entry = styled('li', {
  display: 'flex',
  flexDirection: 'column',
  gap: '$2',
  padding: '$3',
  border: hairline,
  borderLeft: '4px solid var(--hue, $colors$border)',
  borderRadius: '$control',
  fontSize: '$small',
  [medium]: { flexDirection: 'row', alignItems: 'center', paddingBlock: '$2' },
});

const Opener = styled('button', {
  display: 'flex',
  gap: '$3',
  flex: 1,
  minWidth: 0,
  padding: 0,
  border: 0,
  background: 'none',
  textAlign: 'start',
  cursor: 'pointer',
  '> :first-child': { flex: '0 0 68px', fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' },
  b: { fontWeight: 600 },
  '&:hover b': { color: '$link' },
});

/** A visit's marks with their words. */
function MarkLine({ visit }: { readonly visit: CalendarVisit }) {
  const marks = useMarks()(visit).filter(({ mark }) => mark !== 'callOut');
  return (
    <Row as="span" wraps css={{ gap: '0 $3' }}>
      {marks.map(({ mark, text }) => (
        <Row key={mark} as="span" gap={1} css={mark === 'alert' ? { color: '$danger', fontWeight: 600 } : {}}>
          <MarkIcon mark={mark} />
          {text}
        </Row>
      ))}
    </Row>
  );
}

interface EntryProps {
  readonly calendar: Calendar;
  readonly subject: Item['subject'];
  readonly namesProvider: boolean;
  onOpen(id: string): void;
}

function Appointment({ calendar, subject, namesProvider, onOpen }: EntryProps) {
  const t = useText();
  const time = useClinicTime();
  const words = useCalendarText();
  const serviceNames = useServiceNames();
  const notesOf = useNoteSummary();
  const [, navigate] = useLocation();
  const times = (
    <Stack as="span" gap={0}>
      <b>{time(subject.start, 'time')}</b>
      <Hint as="span">{time(subject.end, 'time')}</Hint>
    </Stack>
  );

  const awayMark = calendar.inTheWay.includes(subject.id) && (
    <Text as="span" tone="danger" strong>
      {words('away.mark')}
    </Text>
  );

  if (!isVisit(subject)) {
    const doctor = namesProvider && calendar.providers.find(({ id }) => id === subject.providerId)?.name;
    return (
      <Entry>
        <Opener type="button" onClick={() => navigate(deskPaths.consultation(subject.id))}>
          {times}
          <Stack as="span" gap={0}>
            <b>{subject.name}</b>
            <span>{[t('hours.call'), doctor].filter(Boolean).join(' · ')}</span>
            {awayMark}
          </Stack>
        </Opener>
      </Entry>
    );
  }

  const { id, address, facility, provider, categoryId } = subject;
  const where = address ? formatAddress(address) : facility?.name;
  return (
    <Entry style={{ '--hue': hueOf(calendar.categories, categoryId) } as CSSProperties}>
      <Opener type="button" data-visit={id} onClick={() => onOpen(id)}>
        {times}
        <Stack as="span" gap={0}>
          <b>{subject.patients.join(', ')}</b>
          <span>{serviceNames(subject)}</span>
          <Hint as="span">{[namesProvider && provider.name, where].filter(Boolean).join(' · ')}</Hint>
          <MarkLine visit={subject} />
          {awayMark}
          <Hint as="span" css={oneLine}>
            {notesOf(subject).note}
          </Hint>
        </Stack>
      </Opener>
      <ButtonRow>
        {address ? (
          <CallOutButtons visit={subject} address={address} now={calendar.now} />
        ) : (
          <ArrivalButton visit={subject} now={calendar.now} />
        )}
        {isToCheckOut(subject, calendar.now) && (
          <GoButton
            aria-label={t('day.checkOut', { name: subject.patients.join(', ') })}
            to={deskPaths.checkOutFromDay(id)}
          >
            <Icon path={cardIcon} size={18} />
            {t('acts.complete.label')}
          </GoButton>
        )}
      </ButtonRow>
    </Entry>
  );
}

/** The same appointments as a list, which is all that a phone has room for. */
export function Agenda({
  calendar,
  filter,
  onOpen,
}: {
  calendar: Calendar;
  filter: Filter;
  onOpen(id: string): void;
}) {
  const t = useText();
  const words = useCalendarText();
  const time = useClinicTime();
  const { timeZone } = useDesk().business;
  const subjects = subjectsOf(calendar, filter).filter(
    (each) => !isVisit(each) || each.status !== 'cancelled',
  );
  const isOfOne = filter.by === 'provider' && !!filter.id;
  const isWithinDay = ({ start, end }: Interval) =>
    calendar.days.every((day) => start >= day.start && end < day.end);
  function spanText({ start, end }: Interval) {
    if ([start, end].every((at) => minuteOfDay(at, timeZone) === 0))
      return [...new Set([start, end - 1].map((at) => time(at, 'shortDay')))].join(' – ');
    return [start, end].map((at) => time(at, isWithinDay({ start, end }) ? 'time' : 'moment')).join(' – ');
  }
  const timeOff = calendar.providers
    .filter(({ id }) => filter.by === 'provider' && (!isOfOne || id === filter.id))
    .flatMap(({ name, blocks }) =>
      blocks.filter(({ kind }) => kind === 'timeOff').map((block) => ({ ...block, name })),
    );

  return (
    <>
      {timeOff.map(({ name, note, start, end }) => (
        <Notice key={`${name} ${start} ${end}`}>
          {`${name} · ${note || t('hours.timeOff')} · ${spanText({ start, end })}`}
        </Notice>
      ))}
      {subjects.length === 0 && (
        <EmptyState icon={calendarIcon} title={words('none.title')} text={words('none.text')} />
      )}
      {calendar.days.map((day) => {
        const listed = subjects.filter((each) => overlaps(each, day));
        return (
          listed.length > 0 && (
            <Stack key={day.date} gap={2}>
              {calendar.days.length > 1 && <h3>{time(day.start, 'shortDay')}</h3>}
              <Stack as="ul" gap={2}>
                {listed.map((subject) => (
                  <Appointment key={subject.id} {...{ calendar, subject, onOpen }} namesProvider={!isOfOne} />
                ))}
              </Stack>
            </Stack>
          )
        );
      })}
    </>
  );
}
