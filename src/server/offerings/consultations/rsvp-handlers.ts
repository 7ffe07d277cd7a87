import * as contract from '../../../contract/rsvp';
import { clientWithId, contactOf } from '../../clinic/clients/clients';
import { type Scope, serving } from '../../platform/api/endpoint';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { recordAttendance } from './outcomes';
import { consultationsWith } from './records';
import { readRsvpToken } from './rsvp-token';
import { changeConsultation } from './sale';

async function open(scope: Scope, token: string) {
  const { businessId, id, ask } = readRsvpToken(scope, token);
  const consultation = await consultationsWith(scope, { id, businessId }).selectAll().executeTakeFirst();
  return consultation && businessId === scope.business.code ? { consultation, ask } : refuse('rsvp.invalid');
}

/** Null while this ask can still be answered. */
function answerTo({ asks, status }: ConsultationRow, ask: number) {
  const all = fromJson(asks);
  const isTheirs = ask === all.length - 1 && status !== 'cancelled';
  const answer = all[ask]?.answer;
  if (answer && (answer !== 'yes' || isTheirs)) return answer;
  return isTheirs && status === 'scheduled' ? null : refuse('rsvp.withdrawn');
}

async function getRsvp({ token }: { token: string }, scope: Scope) {
  const { consultation, ask } = await open(scope, token);
  const answer = answerTo(consultation, ask);
  if (answer) return { answer, request: null };
  const { reference, doctorName, startsAt, terms, clientId } = consultation;
  const request = {
    reference,
    doctorName,
    client: contactOf(await clientWithId(scope, clientId)),
    serviceName: fromJson(terms).name,
    start: startsAt,
    timeZone: scope.business.timeZone,
    businessName: scope.business.name,
  };
  return { answer, request };
}

export const rsvpHandlers = serving(contract, {
  getRsvp,
  openRsvp: getRsvp,

  async answerRsvp({ token, answer }, scope) {
    const { consultation: target, ask } = await open(scope, token);
    const answered = await changeConsultation(scope, scope.business, target, async (work, consultation) => {
      if (!answerTo(consultation, ask)) await recordAttendance(work, scope.business, consultation, answer);
    });
    return { answer: answerTo(answered, ask), request: null };
  },
});
