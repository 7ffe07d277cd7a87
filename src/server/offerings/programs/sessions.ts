import type { RequestOf } from '../../../contract/call';
import type { bookSession } from '../../../contract/programs';
import { dateAt } from '../../../domain/availability/wall-clock';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { anyRuledOut } from '../../clinic/forms/eligibility';
import { asBooker, formsOfParty } from '../../clinic/forms/requirements';
import type { ClientScope } from '../../platform/api/endpoint';
import { refuse } from '../../platform/refusal';
import { bookedWith, placeAndPay } from '../checkout/book';
import { ownProgram, recordFacts, refuseStep, requireAction } from './records';

const nothingToPay = {
  codes: [],
  useMembership: false,
  usePackages: false,
  credits: 0,
  tip: 0,
  expectedTotal: 0,
  expectedDue: 0,
  attendees: [],
  note: '',
  payment: { method: 'atVisit' as const, returnUrl: '' },
};

/** Books a session as any visit is booked, but at no charge and with no further consultation. */
export async function addSession(
  { programId, facilityId, providerId, start }: RequestOf<typeof bookSession>,
  scope: ClientScope & { idempotencyKey: string },
): Promise<void> {
  const { business, client, idempotencyKey } = scope;
  const program = await ownProgram(scope, programId);
  if (await bookedWith(scope, client.id, idempotencyKey)) return;
  requireGoodStanding(scope);
  requireAction(program, 'bookSession');
  const { service } = program.terms.sessions ?? refuseStep(program);
  const { validUntil } = program.facts.approval ?? refuseStep(program);
  if (dateAt(start, business.timeZone) > validUntil) refuse('program.pastApproval');

  const visit = {
    kind: 'facility' as const,
    facilityId,
    providerId,
    people: 1,
    lines: [{ id: service, quantity: 1 }],
  };
  await placeAndPay(
    { ...scope, provider: null },
    { ...nothingToPay, visit, start, language: program.language },
    async (work, party) => {
      if (anyRuledOut(await formsOfParty(work, business, party, asBooker))) refuse('form.notEligible');
    },
    {
      programId,
      lastDay: validUntil,
      async claim(work, bookingId) {
        const current = await ownProgram({ ...scope, ...work }, programId);
        requireAction(current, 'bookSession');
        await recordFacts(work, current, { sessionIds: [...current.facts.sessionIds, bookingId] });
      },
    },
  );
}
