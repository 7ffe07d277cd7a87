import type { Business } from '../../../domain/catalog/business-file';
import type { ConsultationOffer } from '../../../domain/catalog/virtual-care';
import type { CheckResult } from '../../../domain/checks';
import { freeTimes } from '../../clinic/calendar/free-times';
import { listRows } from '../../clinic/rows/rows';
import { everyDoctor, planConsultation, statesServed } from '../../offerings/consultations/doctors';
import { modesOf, whyNoVideo } from '../../offerings/consultations/modes';
import type { Context } from '../../platform/context/context';
import type { Settings } from '../../platform/context/settings';
import { fromJson } from '../../platform/json';
import { failure, note, ok } from './results';

async function checkOffer(
  context: Context,
  business: Business,
  offer: ConsultationOffer,
): Promise<CheckResult> {
  const storefront = { business, provider: null };
  const states = statesServed(storefront, offer, context.now()).map(({ abbreviation }) => abbreviation);
  if (states.length === 0) return failure('noDoctor', {}, offer);
  if (!modesOf(context, offer).includes('video')) return ok('reviewed', { states: states.join(', ') }, offer);

  for (const state of states) {
    const starts = await freeTimes(
      context,
      planConsultation(storefront, offer, state, context.now()),
      {},
    ).nextStarts();
    const [first] = [...starts.values()].sort((a, b) => a - b);
    if (first) return ok('free', { start: first, timeZone: business.timeZone }, offer);
  }
  return failure('noDoctorTimes', {}, offer);
}

function checkVideo({ video: { twilio, stunUrls, turn } }: Settings): CheckResult {
  if (twilio) return ok('videoByTwilio');
  if (turn) return ok('videoByTurn');
  return note(stunUrls.length > 0 ? 'noTurn' : 'noStun');
}

export async function* checkConsultations(context: Context, business: Business): AsyncGenerator<CheckResult> {
  const { status, consultations, providers } = business;
  if (status === 'inactive' || consultations.length === 0) return;
  for (const offer of consultations) {
    if (modesOf(context, offer).length > 0) yield await checkOffer(context, business, offer);
  }

  const staff = await listRows(context.db, 'staff', { removedAt: null });
  for (const key of everyDoctor(business)) {
    if (staff.some(({ providerId, roles }) => providerId === key && fromJson(roles).includes('doctor')))
      continue;
    yield note(
      'doctorNotInvited',
      {},
      providers.find((each) => each.key === key),
    );
  }
  const reason = whyNoVideo(context, business);
  if (reason) yield failure('noVideo', { reason });
  else if (consultations.some(({ modes }) => modes.includes('video'))) yield checkVideo(context.settings);
}
