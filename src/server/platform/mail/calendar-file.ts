import ical, { ICalCalendarMethod, type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Business } from '../../../domain/catalog/business-file';
import { mailTexts } from '../catalog/mail-texts';
import type { Work } from '../context/context';
import type { BookingRow } from '../db/booking-tables';
import type { ConsultationRow } from '../db/virtual-tables';
import { bookingLink, consultationLink } from './letter';
import { placeOf } from './wording';

export const PRODUCT_ID = '//wellness-widget//booking//EN';
export const UID_ENDING = '@wellness-widget';

function statusOf({ status, confirmedAt }: BookingRow): ICalEventStatus {
  if (status === 'cancelled' || status === 'incomplete') return ICalEventStatus.CANCELLED;
  return confirmedAt === null || status === 'requested'
    ? ICalEventStatus.TENTATIVE
    : ICalEventStatus.CONFIRMED;
}

export const eventOf = ({ now }: Work, booking: BookingRow) => ({
  id: booking.id + UID_ENDING,
  sequence: booking.sequence,
  stamp: new Date(now()),
  start: new Date(booking.startsAt),
  end: new Date(booking.endsAt),
  status: statusOf(booking),
});

function fileOfEvents(fileName: string, ...events: ICalEventData[]) {
  const calendar = ical({ prodId: PRODUCT_ID, method: ICalCalendarMethod.PUBLISH, events });
  return {
    fileName,
    contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
    content: `${calendar.toString()}\r\n`,
  };
}

/** It names no service, since calendars are often shared. */
export function calendarFileOf(work: Work, business: Business, first: BookingRow, ...others: BookingRow[]) {
  const t = mailTexts(business, first.language);
  return fileOfEvents(
    `visit-${first.reference}.ics`,
    ...[first, ...others].map((booking) => ({
      ...eventOf(work, booking),
      summary: t('calendar.summary', { business: business.name }),
      description: t('calendar.description', { reference: booking.reference, phone: business.phone }),
      location: placeOf(work, booking),
      url: bookingLink(work, business, booking.id),
    })),
  );
}

export const eventOfConsultation = (
  { now }: Work,
  { id, sequence, startsAt, endsAt, status }: ConsultationRow,
) => ({
  id: id + UID_ENDING,
  sequence,
  stamp: new Date(now()),
  start: new Date(startsAt),
  end: new Date(endsAt),
  status:
    status === 'cancelled' || status === 'noDoctor' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
});

export function consultationFileOf(work: Work, business: Business, consultation: ConsultationRow) {
  const { reference, language } = consultation;
  const t = mailTexts(business, language);
  return fileOfEvents(`consultation-${reference}.ics`, {
    ...eventOfConsultation(work, consultation),
    summary: t('consultation.calendar', { business: business.name }),
    description: t('calendar.description', { reference, phone: business.phone }),
    url: consultationLink(work, business, consultation),
  });
}
