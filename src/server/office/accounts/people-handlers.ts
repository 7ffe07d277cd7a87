import { paths } from '../../../contract/paths';
import * as contract from '../../../contract/people';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { fullName, requireGoodStanding, requireRealEmail } from '../../clinic/clients/clients';
import {
  type Companion,
  countLettersTo,
  isBirthDateFixed,
  peopleOf,
  requireBirthDate,
} from '../../clinic/clients/people';
import { upsertRow } from '../../clinic/rows/rows';
import { serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { ClientRow, Tables } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { linkTo, sendLetter } from '../../platform/mail/letter';
import { mailboxOf } from '../../platform/mailbox';
import { refuse, refuseField } from '../../platform/refusal';

const viewOf = ({ sealer }: Work, person: Companion): contract.Person => ({
  ...person,
  birthDate: person.birthDate && sealer.open(person.birthDate),
});

/** Adds someone, or rewrites the one with this id, who is then listed again. */
async function keep(work: Work, person: Omit<Tables['people'], 'removedAt'>): Promise<contract.Person> {
  const row = { ...person, removedAt: null };
  await upsertRow(work.db, 'people', { id: row.id }, row);
  return viewOf(work, row);
}

type Dependent = { firstName: string; lastName: string; birthDate: string };

const twinOf = (work: Work, people: Companion[], dependent: Dependent) =>
  people.find(
    (each) =>
      fullName(each).toLowerCase() === fullName(dependent).toLowerCase() &&
      viewOf(work, each).birthDate === dependent.birthDate,
  );

const keepDependent = (work: Work, client: ClientRow, id: string, { birthDate, ...name }: Dependent) =>
  keep(work, {
    ...name,
    id,
    clientId: client.id,
    relation: 'dependent',
    email: null,
    birthDate: work.sealer.seal(birthDate),
  });

export const peopleHandlers = serving(contract, {
  listPeople: async (_, scope) =>
    (await peopleOf(scope, scope.client))
      .filter(({ removedAt }) => !removedAt)
      .map((each) => viewOf(scope, each)),

  async addDependent(dependent, scope) {
    const { client } = scope;
    requireGoodStanding(scope);
    requireBirthDate(scope, dependent.birthDate, 'dateOfBirth');
    await countTry(scope, 'peopleAdded', mailboxOf(client.email));

    return inTransaction(scope, { client: client.id }, async (work) => {
      const twin = twinOf(work, await peopleOf(work, client), dependent);
      if (twin && !twin.removedAt) refuse('person.exists');
      return keepDependent(work, client, twin?.id ?? newId(), dependent);
    });
  },

  async changeDependent({ id, ...dependent }, scope) {
    const { client } = scope;
    requireBirthDate(scope, dependent.birthDate, 'dateOfBirth');

    return inTransaction(scope, { client: client.id }, async (work) => {
      const people = await peopleOf(work, client);
      const person =
        people.find((each) => each.id === id && each.relation === 'dependent') ?? refuse('request.notFound');
      if ((twinOf(work, people, dependent) ?? person) !== person) refuse('person.exists');
      if (
        viewOf(work, person).birthDate !== dependent.birthDate &&
        (await isBirthDateFixed(work, client.id, id))
      )
        refuseField('dateOfBirth', 'field.fixedBirthDate');
      return keepDependent(work, client, id, dependent);
    });
  },

  removePerson: ({ id }, scope) =>
    inTransaction(scope, { client: scope.client.id }, async ({ db, now }) => {
      const clientId = scope.client.id;
      const removed = await db
        .updateTable('people')
        .set({ removedAt: now() })
        .where((eb) => eb.and({ id, clientId }))
        .returning('id')
        .executeTakeFirst();
      if (!removed) refuse('request.notFound');
      const visit = await db
        .selectFrom('bookings')
        .innerJoin('attendees', 'attendees.bookingId', 'bookings.id')
        .select('bookings.id')
        .where((eb) => eb.and({ clientId, personId: id }))
        .where('status', 'in', OPEN_STATUSES)
        .executeTakeFirst();
      return visit ? refuse('person.hasVisit') : {};
    }),

  // Nothing here looks at the accounts, so neither the reply nor its timing can tell whether there is one.
  async invitePerson({ email, language, ...name }, scope) {
    requireRealEmail(email);
    const { client, business } = scope;
    requireGoodStanding(scope);
    await countTry(scope, 'peopleAdded', mailboxOf(client.email));

    return inTransaction(scope, { client: client.id }, async (work) => {
      const twin = (await peopleOf(work, client)).find((each) => each.email === email);
      if (email === client.email || (twin && !twin.removedAt)) refuse('person.exists');
      await countLettersTo(work, client, [email]);
      const id = twin?.id ?? newId();
      const person = await keep(work, {
        ...name,
        id,
        clientId: client.id,
        relation: 'invited',
        email,
        birthDate: null,
      });

      const t = mailTexts(business, language);
      const names = { inviter: fullName(client), business: business.name };
      await sendLetter(work, business, {
        to: email,
        language,
        subject: t('invitation.subject', names),
        heading: t('invitation.heading'),
        paragraphs: [t('invitation.body', names), t('invitation.notYou')],
        action: { label: t('invitation.action'), url: linkTo(work, business, paths.appointments) },
      });
      return person;
    });
  },
});
