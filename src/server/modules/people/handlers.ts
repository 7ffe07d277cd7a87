import type * as contract from '../../../contract/people';
import type { Handlers } from '../../http/endpoint';
import { newId } from '../../ids';
import { countTry } from '../../rate-limits';
import { refuse } from '../../refusal';
import { inTransaction } from '../../transaction';
import { translator } from '../../translations';
import { sendLetter, widgetLink } from '../notices/letter';
import { fullName, requireGoodStanding } from '../sign-in/clients';
import { peopleOf, requireBirthDate } from './people';

export const peopleHandlers: Handlers<typeof contract> = {
  listPeople: (_, scope) => peopleOf(scope, scope.client),

  async addDependent({ birthDate, ...name }, scope) {
    const { client, sealer } = scope;
    requireGoodStanding(scope);
    requireBirthDate(scope, birthDate, 'dateOfBirth');
    await countTry(scope, 'peopleAdded', client.id);

    return inTransaction(scope, { client: client.id }, async (work) => {
      const namesakes = (await peopleOf(work, client)).filter(
        (each) => fullName(each).toLowerCase() === fullName(name).toLowerCase(),
      );
      if (namesakes.some((each) => each.birthDate && sealer.open(each.birthDate) === birthDate))
        refuse('person.exists');
      const person = { ...name, id: newId(), relation: 'dependent' } as const;
      await work.db
        .insertInto('people')
        .values({ ...person, clientId: client.id, email: null, birthDate: sealer.seal(birthDate) })
        .execute();
      return person;
    });
  },

  // Nothing here looks at the accounts, so neither the reply nor its timing can tell whether there is one.
  async invitePerson({ email, language, ...name }, scope) {
    const { client, business } = scope;
    requireGoodStanding(scope);
    await countTry(scope, 'peopleAdded', client.id);

    return inTransaction(scope, { client: client.id }, async (work) => {
      const known = [client, ...(await peopleOf(work, client))];
      if (known.some((each) => each.email === email)) refuse('person.exists');
      const person = { ...name, id: newId(), relation: 'invited' } as const;
      await work.db
        .insertInto('people')
        .values({ ...person, clientId: client.id, email, birthDate: null })
        .execute();

      const t = translator(language, 'mail');
      const names = { inviter: fullName(client), business: business.name };
      await sendLetter(work, business, {
        to: email,
        language,
        subject: t('invitation.subject', names),
        heading: t('invitation.heading'),
        paragraphs: [t('invitation.body', names), t('invitation.notYou')],
        action: { label: t('invitation.action'), url: widgetLink(work, business, '/my-Appointments') },
      });
      return person;
    });
  },
};
