import { Fragment } from 'react';
import { Link, useLocation } from 'wouter';
import { hairline, styled } from '../../../../styles/stitches';
import { useServiceNames } from '../../../blocks/booked-visit/booking-facts';
import { useStatusText } from '../../../blocks/booked-visit/status-badge';
import type { ListedBooking } from '../../../contract/desk/booking-shapes';
import { deskPaths } from '../../../contract/desk/paths';
import type { Day } from '../../../contract/desk/schedule';
import { HOUR, type Interval } from '../../../domain/time';
import { Avatar } from '../../../ui/avatar';
import { alertIcon, Icon } from '../../../ui/icon';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { cardIcon } from '../../../ui/more-icons';
import { useFlags } from '../booking-row';
import { useNoteSummary } from '../clients/note-notices';
import { useClinicTime } from '../context';
import { useText } from '../text';
import { useHoursText } from './use-hours-text';

/** At this scale the shortest slot, a quarter of an hour, is one line of text and large enough to press. */
const PIXELS_PER_HOUR = 96;

const Grid = styled('div', {
  display: 'grid',
  gridTemplate: 'auto auto / 76px',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(200px, 1fr)',
  overflowX: 'auto',
  border: hairline,
  borderRadius: '$control',
  fontSize: '$small',
  '> section': { display: 'grid', grid: 'subgrid / minmax(0, 1fr)', gridRow: 'span 2', borderLeft: hairline },
});

const Lane = styled('div', {
  position: 'relative',
  borderTop: hairline,
  '> *': { position: 'absolute', insetInline: 0 },
  variants: { closed: { true: { background: '$wash' } } },
});

const Rules = styled('div', {
  inset: 0,
  background: `linear-gradient(#0000 calc(100% - 1px), $colors$border 0) 0 0 / 100% ${PIXELS_PER_HOUR}px`,
});

const Away = styled('p', {
  padding: '2px $2',
  overflow: 'hidden',
  background: 'repeating-linear-gradient(-45deg, $colors$wash 0 6px, $colors$border 6px 7px)',
});

const Visit = styled(Link, {
  marginInline: '$1',
  minHeight: 24,
  padding: '1px $2',
  overflow: 'hidden',
  border: '1px solid $surface',
  borderLeft: '3px solid $link',
  borderRadius: 6,
  background: 'color-mix(in srgb, $accent 16%, $surface)',
  color: '$text',
  textDecoration: 'none',
  '> span': { display: 'block', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  b: { fontWeight: 600 },
  '&:hover, &:focus-visible': { zIndex: 1, minHeight: 'fit-content', boxShadow: '0 2px 8px #0003' },
  variants: {
    withAction: { true: { marginRight: 40 } },
    over: { true: { borderLeftColor: '$edge', background: 'color-mix(in srgb, $text 8%, $surface)' } },
  },
});

const CheckOut = styled('button', {
  '&&': { insetInline: 'auto 4px' },
  display: 'grid',
  placeItems: 'center',
  width: 34,
  height: 24,
  padding: 0,
  border: hairline,
  borderRadius: 6,
  background: '$surface',
  color: '$link',
  cursor: 'pointer',
  '&:hover': { borderColor: '$link' },
});

/** Marks an allergy in the first line, which is all that a short visit shows. */
const Alert = styled('span', {
  color: '$danger',
  svg: { display: 'inline', width: 16, height: 16, verticalAlign: -3 },
});

const Now = styled('div', { borderTop: '2px solid $danger', pointerEvents: 'none' });

/** The day as a column for each provider. */
export function Timeline({
  day,
  canCheckOut,
}: {
  readonly day: Day;
  canCheckOut(booking: ListedBooking): boolean;
}) {
  const t = useText();
  const time = useClinicTime();
  const serviceNames = useServiceNames();
  const statusText = useStatusText();
  const hoursText = useHoursText();
  const flagsOf = useFlags();
  const notesOf = useNoteSummary();
  const [, navigate] = useLocation();

  const spans = day.providers.flatMap(({ hours, bookings }) => [
    ...hours.flatMap(({ openings }) => openings),
    ...bookings,
  ]);
  const hourOf = (instant: number) => (instant - day.start) / HOUR;
  const first = Math.floor(Math.min(...spans.map(({ start }) => hourOf(start))));
  const last = Math.ceil(Math.max(...spans.map(({ end }) => hourOf(end))));
  const offset = (instant: number) =>
    (Math.min(Math.max(hourOf(instant), first), last) - first) * PIXELS_PER_HOUR;
  const place = ({ start, end }: Interval) => ({ top: offset(start), height: offset(end) - offset(start) });
  const ticks = Array.from({ length: last - first }, (_, index) => day.start + (first + index) * HOUR);
  const showsNow = hourOf(day.now) > first && hourOf(day.now) < last;

  return (
    <Grid role="group" aria-label={t('day.timeline')} tabIndex={0}>
      <div />
      <Lane aria-hidden="true" style={{ height: ticks.length * PIXELS_PER_HOUR }}>
        {ticks.map((tick) => (
          <Hint key={tick} css={{ padding: '2px $2', whiteSpace: 'nowrap' }} style={{ top: offset(tick) }}>
            {time(tick, 'time')}
          </Hint>
        ))}
      </Lane>
      {day.providers.map(({ id, name, portrait, hours, bookings, timeOff, busy }) => (
        <section key={id} aria-label={name}>
          <Stack gap={1} css={{ padding: '$3' }}>
            <Row gap={2}>
              <Avatar name={name} picture={portrait ?? undefined} size={32} />
              <h3>{name}</h3>
            </Row>
            <Hint css={{ whiteSpace: 'pre-line' }}>{hoursText(hours)}</Hint>
          </Stack>
          <Lane closed>
            {hours.flatMap(({ placeId, openings }) =>
              openings.map((opening) => (
                <Text
                  as="div"
                  key={`${placeId} ${opening.start}`}
                  css={{ background: '$surface' }}
                  style={place(opening)}
                />
              )),
            )}
            <Rules />
            {[
              ...busy.map((span) => ({ ...span, label: t('day.busy') })),
              ...timeOff.map((span) => ({ ...span, label: span.note || t('hours.timeOff') })),
            ]
              .filter((span) => place(span).height > 0)
              .map((span) => (
                <Away key={`${span.start} ${span.end} ${span.label}`} style={place(span)}>
                  {span.label}
                </Away>
              ))}
            {showsNow && <Now style={{ top: offset(day.now) }} />}
            {bookings.map((booking) => (
              <Fragment key={booking.id}>
                <Visit
                  withAction={canCheckOut(booking)}
                  href={deskPaths.booking(booking.id)}
                  title={Object.values(notesOf(booking)).filter(Boolean).join('\n') || undefined}
                  over={['completed', 'incomplete'].includes(booking.status)}
                  style={place(booking)}
                >
                  <span>
                    {time(booking.start, 'time')}{' '}
                    {notesOf(booking).allergy && (
                      <Alert>
                        <Icon path={alertIcon} />
                      </Alert>
                    )}{' '}
                    <b>{booking.patients.join(', ')}</b>
                  </span>
                  <span>{serviceNames(booking)}</span>
                  <span>
                    {[
                      ...(booking.status === 'upcoming' ? [] : [statusText(booking.status)]),
                      ...(booking.facility ? [] : [t('callOuts')]),
                      ...flagsOf(booking),
                      ...Object.values(notesOf(booking)).filter(Boolean),
                    ].join(' · ')}
                  </span>
                </Visit>
                {canCheckOut(booking) && (
                  <CheckOut
                    type="button"
                    title={t('acts.complete.label')}
                    aria-label={t('day.checkOut', { name: booking.patients.join(', ') })}
                    style={{ top: offset(booking.start) }}
                    onClick={() => navigate(deskPaths.checkOut(booking.id))}
                  >
                    <Icon path={cardIcon} size={16} />
                  </CheckOut>
                )}
              </Fragment>
            ))}
          </Lane>
        </section>
      ))}
    </Grid>
  );
}
