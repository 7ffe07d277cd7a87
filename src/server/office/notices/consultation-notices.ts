import { deskPaths } from '../../../contract/desk/paths';
import { paths } from '../../../contract/paths';
import { virtualPaths } from '../../../contract/virtual-paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { type Language, textIn } from '../../../domain/language';
import type { Outcome } from '../../clinic/benefits/returns';
import { promiseRefund } from '../../clinic/sales/refund-news';
import { billOf } from '../../offerings/consultations/fee';
import { cancellationNow } from '../../offerings/consultations/records';
import { rsvpTokenOf } from '../../offerings/consultations/rsvp-token';
import { saleOfConsultation } from '../../offerings/consultations/sale';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { consultationFileOf } from '../../platform/mail/calendar-file';
import { consultationLink, type Letter, linkTo } from '../../platform/mail/letter';
import { momentOf } from '../../platform/mail/wording';
import { aboutSums } from './about-sums';
import { benefitFacts } from './benefit-facts';
import { type Notice, notify, notifyStaff } from './notify';
import { textOfCall } from './short-texts';

type News =
  | 'booked'
  | 'review'
  | 'called'
  | 'moved'
  | 'reassigned'
  | 'reminder'
  | 'noDoctor'
  | 'lapsed'
  | 'incomplete'
  | 'cancelled'
  | 'decided';

const WITH_CALENDAR_FILE: News[] = ['booked', 'moved', 'noDoctor', 'cancelled'];

function actionFor(work: Work, business: Business, consultation: ConsultationRow, news: News) {
  const { id, programId, language } = consultation;
  const t = mailTexts(business, language);
  if (news === 'reminder' || news === 'called')
    return { label: t('consultation.join'), url: linkTo(work, business, virtualPaths.video(id)) };
  return programId && news === 'decided'
    ? {
        label: t('program.action'),
        url: linkTo(work, business, virtualPaths.program(business.code, programId)),
      }
    : { label: t('consultation.action'), url: consultationLink(work, business, consultation) };
}

/** A call has its time. A review has a deadline, for as long as an answer `isAwaited`. */
function whenOf(
  business: Business,
  { mode, startsAt, endsAt }: ConsultationRow,
  timeZone: string,
  language: Language,
  isAwaited: boolean,
): [string, string][] {
  const t = mailTexts(business, language);
  if (mode === 'video') return [[t('facts.when'), momentOf(startsAt, timeZone, language)]];
  return isAwaited ? [[t('consultation.dueBy'), momentOf(endsAt, timeZone, language)]] : [];
}

/** What the doctor decided is for the signed-in page, and never for an inbox. One `id` is sent once. */
export async function tellOfConsultation(
  work: Work,
  business: Business,
  consultation: ConsultationRow,
  news: News,
  { id, benefits }: { id?: string; benefits?: Outcome } = {},
): Promise<void> {
  const { language, startsAt, timeZone, mode, reference, collectible } = consultation;
  const { name } = fromJson(consultation.terms);
  const { total: fee, giftCard } = billOf(consultation);
  const isNew = news === 'booked' || news === 'review';
  const t = mailTexts(business, language);
  const money = (cents: number) => formatMoney(cents, business.currency, language);
  const isCall = mode === 'video';
  const values = { business: business.name, date: formatTime(startsAt, timeZone, language, 'date') };
  const facts: Letter['facts'] = [
    ...whenOf(business, consultation, timeZone, language, news === 'review' || news === 'reassigned'),
    [t('facts.what'), textIn(name, language)],
    [t('consultation.doctor'), news === 'noDoctor' ? '' : consultation.doctorName],
    [t('consultation.fee'), fee > 0 && isNew ? money(fee) : ''],
    [t('facts.giftCard'), giftCard > 0 && isNew ? money(giftCard) : ''],
    ...benefitFacts(business, consultation, benefits),
    [t('facts.reference'), reference],
  ];
  const kept = collectible > 0 ? t('fee', { fee: money(collectible) }) : t('noFee');
  const back =
    news === 'cancelled' ? await promiseRefund(work, saleOfConsultation(business, consultation)) : {};
  const refund = aboutSums(business, language, back);

  const terms = news === 'reminder' && (await cancellationNow(work, consultation));
  const cutoff =
    terms && terms.lateFee > 0 && terms.freeUntil > work.now()
      ? [t('freeUntil', { until: momentOf(terms.freeUntil, timeZone, language), fee: money(terms.lateFee) })]
      : [];

  const notice: Notice = {
    language,
    subject: t(`consultation.${news}.subject`, values),
    heading: t(`consultation.${news}.heading`),
    paragraphs: [t(`consultation.${news}.body`), ...(news === 'cancelled' ? [kept, ...refund] : cutoff)],
    facts: facts.filter(([, value]) => value),
    action: actionFor(work, business, consultation, news),
    text: textOfCall(work, business, consultation, news),
    attachments:
      isCall && WITH_CALENDAR_FILE.includes(news) ? [consultationFileOf(work, business, consultation)] : [],
  };
  await notify(work, business, consultation, notice, id);
}

/** Mails its doctor, or for `noDoctor` the business. As ever with staff, it names neither client nor treatment. */
export async function tellDoctor(
  work: Work,
  business: Business,
  consultation: ConsultationRow,
  matter: 'ask' | 'review' | 'released' | 'noDoctor',
): Promise<void> {
  const { id, reference, providerId, startsAt } = consultation;
  const { language, timeZone, providers } = business;
  const to = matter === 'noDoctor' ? business.email : providers.find(({ key }) => key === providerId)?.email;
  if (!to) return;
  const t = mailTexts(business, language);
  const subject = t(`doctor.${matter}.subject`, {
    reference,
    date: formatTime(startsAt, timeZone, language, 'date'),
  });
  await notifyStaff(work, business, [to], deskPaths.consultation(id), {
    subject,
    paragraphs: [t(`doctor.${matter}.body`)],
    facts: [
      ...whenOf(business, consultation, timeZone, language, matter === 'review'),
      [t('facts.reference'), reference],
    ],
    ...(matter === 'ask' && {
      action: {
        label: t('doctor.ask.action'),
        url: `${linkTo(work, business, paths.rsvp(business.code))}#${rsvpTokenOf(work, consultation)}`,
      },
    }),
  });
}
