// These letters name no service. The receipt that one of them carries does.

import { formatMoney } from '../../../domain/format-money';
import { receiptSheet } from '../../clinic/sales/receipt';
import { saleOfVisit } from '../../offerings/visits/sale';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Listeners } from '../../platform/context/events';
import { fromJson } from '../../platform/json';
import { bookingLink } from '../../platform/mail/letter';
import { momentOf } from '../../platform/mail/wording';
import { tellOfBooking } from './booking-notices';
import { notify } from './notify';

export const billNotices: Listeners = {
  async 'visit.payLinkMade'(work, business, { booking, url, amount, until }) {
    const { language, reference, visit } = booking;
    const t = mailTexts(business, language, 'mail-bill');
    const { currency, timeZone } = fromJson(visit);
    const values = {
      business: business.name,
      amount: formatMoney(amount, currency, language),
      until: momentOf(until, timeZone, language),
    };
    await notify(work, business, booking, {
      language,
      subject: t('pay.subject', values),
      heading: t('pay.heading'),
      paragraphs: [t('pay.body', values)],
      facts: [[t('reference'), reference]],
      action: { label: t('pay.action'), url },
    });
  },

  async 'visit.receiptDue'(work, business, { booking }) {
    const { id, language, reference } = booking;
    const t = mailTexts(business, language, 'mail-bill');
    await notify(work, business, booking, {
      language,
      subject: t('receipt.subject', { business: business.name }),
      heading: t('receipt.heading'),
      paragraphs: [t('receipt.body')],
      facts: [
        [t('total'), formatMoney(fromJson(booking.bill).total, fromJson(booking.visit).currency, language)],
        [t('reference'), reference],
      ],
      action: { label: t('receipt.action'), url: bookingLink(work, business, id) },
      receipt: await receiptSheet(work, saleOfVisit(business, booking)),
    });
  },

  /** The client is at the clinic while their bill changes, and hears only of forms that they now have to sign. */
  async 'visit.amended'(work, business, { booking, leavers, atDesk }) {
    if (!atDesk) return tellOfBooking(work, business, booking, 'changed', { leavers });
    if (business.services.some(({ key, forms }) => key === atDesk.addedId && forms.length > 0))
      await tellOfBooking(work, business, booking, 'formsDue');
  },
};
