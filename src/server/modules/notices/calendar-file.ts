import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import type { BookingRow } from '../../db/tables';
import { translator } from '../../translations';
import { bookingLink } from './letter';
import { placeOf } from './wording';

function statusOf({ status, confirmedAt }: BookingRow): ICalEventStatus {
  if (status === 'cancelled' || status === 'incomplete') return ICalEventStatus.CANCELLED;
  return confirmedAt === null ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED;
}

/** It names no service, since calendars are often shared. */
export function calendarFileOf(work: Work, business: Business, booking: BookingRow) {
  const { id, reference, sequence, startsAt, endsAt } = booking;
  const t = translator(booking.language, 'mail');
  const calendar = ical({ prodId: '//wellness-widget//booking//EN', method: ICalCalendarMethod.PUBLISH });
  calendar.createEvent({
    id: `${id}@wellness-widget`,
    sequence,
    stamp: new Date(work.now()),
    start: new Date(startsAt),
    end: new Date(endsAt),
    status: statusOf(booking),
    summary: t('calendar.summary', { business: business.name }),
    description: t('calendar.description', { reference, phone: business.phone }),
    location: placeOf(work, booking),
    url: bookingLink(work, business, id),
  });
  return {
    fileName: `visit-${reference}.ics`,
    contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
    content: `${calendar.toString()}\r\n`,
  };
}
