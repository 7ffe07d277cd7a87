import { formatMoney } from '../../../domain/format-money';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Listeners } from '../../platform/context/events';
import { linkTo } from '../../platform/mail/letter';
import { tellOfAbandonedPayment, tellOfGoodCard } from './approval-notices';
import { billNotices } from './bill-notices';
import { tellOfBooking, tellOfCardTrouble, tellOfSettingOff } from './booking-notices';
import { tellDoctor, tellOfConsultation } from './consultation-notices';
import { tellOfMembership } from './membership-notices';
import { notify } from './notify';
import { tellOfProgram, tellStaffOfProgram } from './program-notices';
import { tellOfPurchase } from './purchase-notices';
import { queueCallReminders, queueReminder } from './reminder';
import { tellOfSeries } from './series-notices';
import { tellStaff, warnStaff } from './staff-notices';

/** Who is told of what. */
export const notices: Listeners = {
  async 'visit.confirmed'(work, business, { booking }) {
    await queueReminder(work, business, booking);
    if (booking.awaitsSeries) return;
    await tellOfBooking(work, business, booking, booking.status === 'requested' ? 'requested' : 'booked');
    await tellStaff(work, business, booking, 'booked', [booking.providerId]);
  },
  'visit.imported': (work, business, { booking }) => queueReminder(work, business, booking),
  async 'visit.granted'(work, business, { booking }) {
    await tellOfBooking(work, business, booking, 'booked');
    await queueReminder(work, business, booking);
  },
  async 'visit.moved'(work, business, { booking, before, isRevised, inSeries }) {
    await queueReminder(work, business, booking);
    if (inSeries) return;
    const news = before.startsAt === booking.startsAt ? 'reassigned' : 'moved';
    if (!isRevised) await tellOfBooking(work, business, booking, news);
    await tellStaff(work, business, booking, 'moved', [before.providerId, booking.providerId]);
  },
  'series.changed': tellOfSeries,
  ...billNotices,
  async 'visit.calledOff'(work, business, { booking, benefits, inSeries }) {
    const isCancelled = booking.status === 'cancelled';
    if (!inSeries)
      await tellOfBooking(work, business, booking, isCancelled ? 'cancelled' : 'missed', { benefits });
    if (isCancelled && !inSeries) await tellStaff(work, business, booking, 'cancelled', [booking.providerId]);
    // A hosted checkout has no call for a refund.
    if (booking.method === 'hosted') await tellStaff(work, business, booking, 'hostedPayment');
  },
  'visit.revised': (work, business, { booking }) => tellOfBooking(work, business, booking, 'revised'),
  'visit.onTheWay': (work, business, { booking }) => tellOfSettingOff(work, business, booking),
  'visit.restored': (work, business, { booking, again }) =>
    tellOfBooking(work, business, booking, 'restored', { benefits: { back: [], spent: [], again } }),
  'visit.feeWaived': (work, business, { booking, benefits }) =>
    tellOfBooking(work, business, booking, 'feeWaived', { benefits }),
  'visit.cardDeclined': (work, business, { booking }) => tellOfCardTrouble(work, business, booking),
  'visit.strayPayment': (work, business, { booking }) => tellStaff(work, business, booking, 'hostedPayment'),

  async 'consultation.scheduled'(work, business, { consultation, isNew }) {
    const ofCall = !isNew ? 'moved' : consultation.type === 'inSession' ? 'called' : 'booked';
    await tellOfConsultation(work, business, consultation, consultation.mode === 'video' ? ofCall : 'review');
    await queueCallReminders(work, business, consultation);
  },
  'consultation.doctorAsked': (work, business, { consultation }) =>
    tellDoctor(work, business, consultation, consultation.mode === 'video' ? 'ask' : 'review'),
  'consultation.doctorReleased': (work, business, { consultation }) =>
    tellDoctor(work, business, consultation, 'released'),
  'consultation.reassigned': (work, business, { consultation }) =>
    tellOfConsultation(work, business, consultation, 'reassigned'),
  async 'consultation.unheld'(work, business, { consultation, reason }) {
    // These letters are about rebooking. In a visit, staff call again instead.
    if (consultation.type === 'inSession') return;
    await tellOfConsultation(work, business, consultation, reason);
    if (reason === 'noDoctor') await tellDoctor(work, business, consultation, reason);
  },
  'consultation.cancelled': (work, business, { consultation, benefits }) =>
    tellOfConsultation(work, business, consultation, 'cancelled', { benefits }),
  'consultation.decided': (work, business, { consultation }) =>
    tellOfConsultation(work, business, consultation, 'decided'),

  async 'program.changed'(work, business, { program, news, ...values }) {
    if (news === 'renewalDeclined' && (await tellOfGoodCard(work, business, program.id))) return;
    if (news !== 'question') await tellOfProgram(work, business, program, news, values);
    if (news === 'question' || news === 'labBooked' || news === 'renewalDeclined')
      await tellStaffOfProgram(work, business, program, news);
  },
  'program.prescribed': (work, business, { program }) =>
    tellStaffOfProgram(work, business, program, 'ordered'),
  async 'membership.changed'(work, business, { membership, news }) {
    if (news === 'pastDue' && (await tellOfGoodCard(work, business, membership.id))) return;
    await tellOfMembership(work, business, membership, news);
  },
  'purchase.paid': (work, business, { purchase }) => tellOfPurchase(work, business, purchase),
  'patient.ruledOut': warnStaff,
  async 'sale.refunded'(work, business, sale) {
    const { reference, language, path } = sale.about;
    const t = mailTexts(business, language);
    const letter = sale.sums.waiting ? 'refundWaiting' : 'refunded';
    await notify(work, business, sale, {
      language,
      subject: t(`${letter}.subject`, { business: business.name }),
      heading: t(`${letter}.heading`),
      paragraphs: Object.entries(sale.sums)
        .filter(([, cents]) => cents > 0)
        .map(([way, cents]) =>
          t(way === 'waiting' ? 'refundWaiting.body' : `refunded.${way}`, {
            amount: formatMoney(cents, business.currency, language),
          }),
        ),
      facts: [[t('facts.reference'), reference]],
      action: { label: t(`${letter}.action`), url: linkTo(work, business, path) },
    });
  },
  'sale.notApproved': tellOfAbandonedPayment,
};
