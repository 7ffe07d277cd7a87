import { waitlistPaths } from '../../../contract/waitlist-paths';
import { PROVIDER_MARK } from '../../../contract/widget-codes';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { HOLD_LENGTH, HOLD_MINUTES } from '../../../domain/waitlist';
import { occupy, stayOf } from '../../clinic/calendar/calendar-entries';
import type { VisitPlan } from '../../clinic/calendar/visit-plan';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { WaitlistOffer, WaitlistRow } from '../../platform/db/waitlist-tables';
import { enqueue } from '../../platform/jobs/queue';
import { fromJson, toJson } from '../../platform/json';
import { linkTo } from '../../platform/mail/letter';
import { momentOf } from '../../platform/mail/wording';
import { whenAwake } from '../messages/queue-text';
import { momentInText } from '../messages/wording';
import { type Notice, notify } from '../notices/notify';
import { changeEntry } from './entries';
import { startsThatFit } from './times';

/** Whether a hold that began now would begin and end outside the client's quiet hours. */
export async function isDaytimeFor(work: Work, business: Business, clientId: string): Promise<boolean> {
  const now = work.now();
  for (const instant of [now, now + HOLD_LENGTH - 1]) {
    if ((await whenAwake({ ...work, now: () => instant }, business, clientId)) > instant) return false;
  }
  return true;
}

function noticeOf(work: Work, business: Business, entry: WaitlistRow, offer: WaitlistOffer): Notice {
  const { id, language } = entry;
  const { start, heldUntil } = offer;
  const { visit, isOwnWidget, services, facilityName, providerName, timeZone } = fromJson(entry.wish);
  const [t, mail] = [mailTexts(business, language, 'waitlist-notices'), mailTexts(business, language)];
  const kind = heldUntil ? 'held' : 'open';
  const code = isOwnWidget ? business.code + PROVIDER_MARK + visit.providerId : business.code;
  const url = linkTo(work, { ...business, code }, waitlistPaths.entries);
  const facts: [string, string | null][] = [
    [mail('facts.when'), momentOf(start, timeZone, language)],
    [mail('facts.where'), facilityName],
    [mail('facts.what'), services.map(({ name }) => textIn(name, language)).join(', ')],
    [mail('facts.who'), providerName],
  ];
  return {
    language,
    subject: t(`${kind}.subject`, {
      business: business.name,
      date: formatTime(start, timeZone, language, 'date'),
    }),
    heading: t(`${kind}.heading`),
    paragraphs: [
      t(`${kind}.body`, { until: formatTime(heldUntil ?? start, timeZone, language, 'zonedTime') }),
      t('stays'),
    ],
    facts: facts.flatMap(([label, value]): [string, string][] => (value ? [[label, value]] : [])),
    action: { label: t('action'), url },
    text: {
      topic: id,
      words: t(`${kind}.text`, { when: momentInText(start, timeZone, language), minutes: HOLD_MINUTES }),
      link: url,
      goodUntil: work.now() + HOLD_LENGTH,
      replaces: true,
    },
  };
}

interface Opening {
  start: number;
  providerId: string;
  isHeld: boolean;
}

/** Tells a client of a time that the caller has found free, with the plan's locks and the client's held. */
export async function makeOffer(work: Work, plan: VisitPlan, entry: WaitlistRow, opening: Opening) {
  const { business } = plan;
  const { start, providerId, isHeld } = opening;
  const stay = stayOf(plan, providerId, start);
  const expiresAt = work.now() + HOLD_LENGTH;
  const offer = {
    start,
    end: stay.endsAt,
    providerId,
    heldUntil: isHeld ? expiresAt : null,
    isDeclined: false,
  };
  await changeEntry(work, entry.id, {
    offers: toJson([...fromJson(entry.offers).map((each) => ({ ...each, isDeclined: true })), offer]),
    // A new week of hours is one piece of news, and not an offer every half hour.
    knownStarts: toJson(await startsThatFit(work, plan, entry)),
  }).execute();

  if (isHeld) {
    const businessId = business.code;
    await occupy(work, { waitlistId: entry.id }, { ...stay, expiresAt });
    await enqueue(work, { kind: 'offerFreedTimes', businessId, payload: { businessId } }, expiresAt);
  }
  await notify(work, business, { clientId: entry.clientId }, noticeOf(work, business, entry, offer));
  return expiresAt;
}
