import * as contract from '../../../contract/desk/screenings';
import { paths } from '../../../contract/paths';
import type { Business } from '../../../domain/catalog/business-file';
import { causesIn } from '../../../domain/forms/screening';
import { may } from '../../../domain/permissions';
import { audit, auditRead } from '../../clinic/audit/audit';
import { clientWithId, contactEmailOf, contactOf } from '../../clinic/clients/clients';
import { isSamePerson } from '../../clinic/clients/identity';
import type { Exclusion } from '../../clinic/forms/exclusions';
import { exclusionsOf, readHistory, recordsOf, standingExclusions } from '../../clinic/forms/history';
import { contentOf } from '../../clinic/forms/records';
import { findRow, insertRows } from '../../clinic/rows/rows';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { linkTo, sendLetter } from '../../platform/mail/letter';
import { refuse } from '../../platform/refusal';
import { exclusionViews } from './earlier-findings';
import { reviewerOf } from './reviewers';

const recordWithId = async ({ db, business }: DeskScope, id: string) =>
  (await findRow(db, 'formRecords', { id, businessId: business.code })) ?? refuse('request.notFound');

async function openScreening(scope: DeskScope, recordId: string) {
  const { business, staff } = scope;
  const row = await recordWithId(scope, recordId);
  const history = await readHistory(scope, business.code, [row.personId]);
  const exclusions = exclusionsOf(history, row.personId, [row.formId]);
  const opened = exclusions.find((each) => each.recordId === recordId) ?? refuse('request.notFound');
  if (!(await reviewerOf(scope))(opened)) refuse('desk.notClinician');
  const mayLift = ({ physician }: Exclusion) => !physician || may(staff, 'records.countersign');
  return {
    row,
    history,
    exclusions,
    opened,
    liftable: exclusions.filter((each) => each.stands && mayLift(each)),
  };
}

async function reviewOf(scope: DeskScope, recordId: string): Promise<contract.ScreeningReview> {
  const { row, history, exclusions, opened, liftable } = await openScreening(scope, recordId);
  const { patient } = opened;
  async function answered(id: string) {
    const content = contentOf(scope, await recordWithId(scope, id));
    return { ...content, isSigned: content.signing !== null };
  }
  const record = await answered(recordId);

  const theirs = history.people
    .filter((each) => isSamePerson(each, patient))
    .flatMap(({ id }) => recordsOf(history, id, row.formId))
    .sort((a, b) => b.createdAt - a.createdAt);
  const place = theirs.findIndex(({ id }) => id === recordId);
  const other =
    place > 0 ? theirs[0] : theirs.slice(1).find(({ screening }) => screening.outcome !== 'notEligible');

  return {
    record,
    client: contactOf(await clientWithId(scope, row.clientId)),
    patient: { name: record.patient.name, birthDate: patient.birthDates[0] ?? null },
    exclusions: exclusionViews(exclusions),
    questionIds: causesIn(record.form, record.answers, record.screening).map(
      ({ rule }) => rule.when.question,
    ),
    other: other ? { ...(await answered(other.id)), isNewer: place > 0 } : null,
    liftable: liftable.map(({ id }) => id),
  };
}

/** An inbox is no place for a treatment's name. */
async function tellOfLift(work: Work, business: Business, clientId: string): Promise<void> {
  const client = await clientWithId(work, clientId);
  const { language } = client;
  const t = mailTexts(business, language);
  await sendLetter(work, business, {
    to: contactEmailOf(client),
    language,
    subject: t('lifted.subject', { business: business.name }),
    heading: t('lifted.heading'),
    paragraphs: [t('lifted.body')],
    action: { label: t('lifted.action'), url: linkTo(work, business, paths.appointments) },
  });
}

export const screeningHandlers = serving(contract, {
  async listScreenings({ clientId }, scope) {
    const history = await readHistory(scope, scope.business.code, [clientId]);
    const theirs = history.people.filter((each) => each.clientId === clientId);
    const exclusions = history.exclusions.filter(({ patient }) =>
      theirs.some((each) => isSamePerson(each, patient)),
    );
    const shown = exclusions.length > 0 ? exclusions.filter(await reviewerOf(scope)) : [];
    if (shown.length > 0) await auditRead(scope, 'viewedChart', { clientId });
    return exclusionViews(shown);
  },

  async getScreening({ recordId }, scope) {
    const review = await reviewOf(scope, recordId);
    await auditRead(scope, 'viewedForm', { clientId: review.client.id, subject: recordId });
    return review;
  },

  async liftScreening({ recordId, exclusionIds, reason }, scope) {
    const { business, staff } = scope;
    const { clientId, personId, formId } = await recordWithId(scope, recordId);
    await inTransaction(scope, { client: clientId }, async (work) => {
      const inside = { ...scope, ...work };
      const { exclusions, liftable } = await openScreening(inside, recordId);
      if (exclusionIds.some((id) => !exclusions.some((each) => each.id === id))) refuse('request.notFound');
      const lifted = exclusions.filter(({ id, stands }) => stands && exclusionIds.includes(id));
      if (lifted.some((each) => !liftable.includes(each))) refuse('desk.forbidden');
      // A double click, or a colleague was first.
      if (lifted.length === 0) return;

      const content = work.sealer.seal({ reason, by: { id: staff.id, name: staff.name }, at: work.now() });
      const lifts = lifted.map((each) => ({ exclusionId: each.id, recordId: each.recordId, content }));
      await insertRows(work.db, 'formLifts', lifts);
      await audit(inside, 'liftedExclusion', { clientId, subject: recordId });
      const left = standingExclusions(await readHistory(work, business.code, [personId]), personId, [formId]);
      if (left.length === 0) await tellOfLift(work, business, clientId);
    });
    return reviewOf(scope, recordId);
  },
});
