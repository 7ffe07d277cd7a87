import { Hono } from 'hono';
import ical from 'ical-generator';
import { deskPaths } from '../../../contract/desk/paths';
import type { Business, Provider } from '../../../domain/catalog/business-file';
import { DAY } from '../../../domain/time';
import { deleteRows, findRow, insertIfNew } from '../../clinic/rows/rows';
import { consultationsWith } from '../../offerings/consultations/records';
import type { DeskScope } from '../../platform/api/endpoint';
import type { Context, Work } from '../../platform/context/context';
import { fromJson } from '../../platform/json';
import { eventOf, eventOfConsultation, PRODUCT_ID } from '../../platform/mail/calendar-file';
import { linkTo } from '../../platform/mail/letter';
import { digestOf, newToken } from '../../platform/tokens';
import { translator } from '../../platform/translations';

/** Each member of staff is given their own address, which can then end with their job and spare the others. */
export async function feedUrlOf(
  { db, sealer, publicUrl, business, staff }: DeskScope,
  providerId: string,
): Promise<string> {
  const key = { businessId: business.code, providerId };
  const given = db
    .selectFrom('calendarFeeds')
    .select('token')
    .where((eb) => eb.and(key))
    .where('staffId', 'in', [staff.id, '']);
  if (!(await given.executeTakeFirst())) {
    const fresh = newToken();
    await insertIfNew(db, 'calendarFeeds', {
      ...key,
      staffId: staff.id,
      tokenHash: digestOf(fresh),
      token: sealer.seal(fresh),
    });
  }
  const { token } = await given.executeTakeFirstOrThrow();
  return `${publicUrl}/calendar/${sealer.open(token)}.ics`;
}

export async function forgetFeed({ db }: Work, { code }: Business, providerId: string): Promise<void> {
  await deleteRows(db, 'calendarFeeds', { businessId: code, providerId });
}

/** A calendar service keeps a copy, so it names no client, service or home address. */
async function feedOf(work: Work, business: Business, provider: Provider): Promise<string> {
  const t = translator(business.language, 'mail');
  const bookings = await work.db
    .selectFrom('bookings')
    .selectAll()
    .where((eb) => eb.and({ businessId: business.code, providerId: provider.key }))
    .where('status', 'in', ['requested', 'upcoming', 'inProgress', 'completed'])
    .where('startsAt', '>', work.now() - 30 * DAY)
    .orderBy('startsAt')
    .execute();
  const calls = await consultationsWith(work, {
    businessId: business.code,
    providerId: provider.key,
    mode: 'video',
  })
    .selectAll()
    .where('status', 'in', ['scheduled', 'pending', 'completed'])
    .where('startsAt', '>', work.now() - 30 * DAY)
    .orderBy('startsAt')
    .execute();
  const visits = bookings.map((booking) => ({
    ...eventOf(work, booking),
    summary: t('calendar.forProvider', { reference: booking.reference }),
    location: fromJson(booking.visit).facility?.name ?? t('staff.callOut'),
    url: linkTo(work, business, deskPaths.booking(booking.id)),
  }));
  const consultations = calls.map((call) => ({
    ...eventOfConsultation(work, call),
    summary: t('doctor.calendar', { reference: call.reference }),
    url: linkTo(work, business, deskPaths.consultation(call.id)),
  }));
  const events = [...visits, ...consultations];
  const calendar = ical({ prodId: PRODUCT_ID, name: `${provider.name}, ${business.name}`, ttl: 900, events });
  return `${calendar.toString()}\r\n`;
}

export function calendarFeeds(context: Context): Hono {
  return new Hono().get('/:file', async (c) => {
    const feed = await findRow(context.db, 'calendarFeeds', {
      tokenHash: digestOf(c.req.param('file').replace(/\.ics$/, '')),
    });
    const business = (await context.catalogs.current()).businesses.find(
      ({ code }) => code === feed?.businessId,
    );
    const provider = business?.providers.find(({ key }) => key === feed?.providerId);
    if (!business || !provider) return c.text('Not found', 404);
    return c.body(await feedOf(context, business, provider), 200, {
      'Content-Type': 'text/calendar; charset=utf-8',
      'Cache-Control': 'no-store',
    });
  });
}
