import type { Business } from '../../../../domain/catalog/business-file';
import { type ConsultationOffer, VIRTUAL } from '../../../../domain/catalog/virtual-care';
import { formatTime } from '../../../../domain/format-time';
import { freeTimes } from '../../../clinic/calendar/free-times';
import { everyDoctor, planConsultation, statesServed } from '../../../offerings/consultations/doctors';
import { modesOf, whyNoVideo } from '../../../offerings/consultations/modes';
import type { Context } from '../../../platform/context/context';
import type { Settings } from '../../../platform/context/settings';
import { fromJson } from '../../../platform/json';
import { type Finding, failure, note, ok } from './finding';

async function checkOffer(context: Context, business: Business, offer: ConsultationOffer): Promise<Finding> {
  const subject = `${business.code}: ${offer.key}`;
  const storefront = { business, provider: null };
  const states = statesServed(storefront, offer, context.now()).map(({ abbreviation }) => abbreviation);
  if (states.length === 0)
    return failure(
      `${subject} has no doctor: give a provider hours under ${VIRTUAL}, and a current license.`,
    );
  if (!modesOf(context, offer).includes('video'))
    return ok(`${subject} is reviewed in ${states.join(', ')}.`);

  for (const state of states) {
    const starts = await freeTimes(
      context,
      planConsultation(storefront, offer, state, context.now()),
      {},
    ).nextStarts();
    const [first] = [...starts.values()].sort((a, b) => a - b);
    if (first) return ok(`${subject} is free on ${formatTime(first, business.timeZone, 'en', 'moment')}.`);
  }
  return failure(`${subject} has no times: add to its doctors' hours under ${VIRTUAL}.`);
}

function checkVideo({ video: { twilio, stunUrls, turn } }: Settings, { code }: Business): Finding {
  if (twilio) return ok(`${code}: video calls go through Twilio.`);
  if (turn) return ok(`${code}: video calls go from browser to browser, with a TURN server to fall back on.`);
  return stunUrls.length > 0
    ? note(
        `${code}: with no TURN_URLS, video calls fail behind strict firewalls and on some mobile networks.`,
      )
    : note(
        `${code}: with no STUN_URLS or TURN_URLS, video calls connect only within one network. A public server offers none without them, or Twilio's keys.`,
      );
}

export async function* checkConsultations(
  context: Context,
  settings: Settings,
  business: Business,
): AsyncGenerator<Finding> {
  const { code, status, consultations } = business;
  if (status === 'inactive' || consultations.length === 0) return;
  for (const offer of consultations) {
    if (modesOf(context, offer).length > 0) yield await checkOffer(context, business, offer);
  }

  const staff = await context.db
    .selectFrom('staff')
    .select(['providerId', 'roles'])
    .where('removedAt', 'is', null)
    .execute();
  for (const key of everyDoctor(business)) {
    if (staff.some(({ providerId, roles }) => providerId === key && fromJson(roles).includes('doctor')))
      continue;
    yield note(
      `${code}: ${key} can be booked, but cannot sign in as a doctor. Invite them with wellness user add.`,
    );
  }
  const noVideo = whyNoVideo(context, business);
  if (noVideo) yield failure(noVideo);
  else if (consultations.some(({ modes }) => modes.includes('video'))) yield checkVideo(settings, business);
}
