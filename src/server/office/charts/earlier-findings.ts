import type { Denial } from '../../../contract/desk/charts';
import type { ExclusionView } from '../../../contract/desk/screenings';
import { refusesTreatment } from '../../../domain/programs/vocabulary';
import { identitiesIn, isSamePerson } from '../../clinic/clients/identity';
import type { Exclusion } from '../../clinic/forms/exclusions';
import { consultationsWith } from '../../offerings/consultations/records';
import { programsWith } from '../../offerings/programs/records';
import type { DeskScope } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';

/** An answer that was confirmed in a draft and then sent is on two records, and is one finding. */
const covers = (newer: Exclusion, older: Exclusion) =>
  newer.patient.id === older.patient.id &&
  newer.formId === older.formId &&
  newer.stands === older.stands &&
  newer.lift?.at === older.lift?.at &&
  !older.physician &&
  older.causes.every((cause) => newer.causes.includes(cause));

/** They are given newest first. */
export const exclusionViews = (exclusions: Exclusion[]): ExclusionView[] =>
  exclusions
    .filter((each, index) => !exclusions.slice(0, index).some((newer) => covers(newer, each)))
    .map(({ patient, lift, ...each }) => ({
      ...each,
      name: patient.names[0] ?? '',
      lift: lift && { ...lift, by: lift.by.name },
    }));

/** What doctors at this business have refused a person, under any of their names in the account. Newest first. */
export async function denialsOf(scope: DeskScope, clientId: string, personId: string): Promise<Denial[]> {
  const { business, sealer } = scope;
  const match = { businessId: business.code, clientId };
  const people = await identitiesIn(scope, [clientId]);
  const person = people.find(({ id }) => id === personId);
  const isTheirs = (id: string) =>
    people.some((each) => each.id === id && person && isSamePerson(each, person));
  const programs = isTheirs(clientId) ? await programsWith(scope, match).selectAll().execute() : [];
  const consultations = await consultationsWith(scope, { ...match, status: 'completed' })
    .selectAll()
    .execute();

  const decided = consultations.flatMap((row): Denial[] => {
    const decision = row.decision ? sealer.open(row.decision) : null;
    if (decision?.outcome !== 'denied' || !isTheirs(row.personId)) return [];
    const terms = fromJson(row.terms);
    const program = programs.find(({ id }) => id === row.programId);
    const asked = program
      ? [fromJson(program.terms)]
      : business.services.filter(({ key }) => terms.serviceIds.includes(key));
    const about = (asked.length > 0 ? asked : [terms]).map(({ name }) => name);
    const { at, message } = decision;
    return [{ id: row.id, at, about, message, kind: 'consultation', doctor: row.doctorName }];
  });
  const answered = programs.flatMap(({ terms, facts }) =>
    sealer
      .open(facts)
      .reviews.filter(({ outcome }) => refusesTreatment(outcome))
      .map(({ id, at, kind, message }) => ({
        id,
        at,
        kind,
        message,
        about: [fromJson(terms).name],
        doctor: null,
      })),
  );
  return [...decided, ...answered].sort((a, b) => b.at - a.at);
}
