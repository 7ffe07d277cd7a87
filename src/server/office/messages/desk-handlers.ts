import * as contract from '../../../contract/desk/messages';
import { audit, auditRead } from '../../clinic/audit/audit';
import { clientAtDesk, clientOrErased } from '../../clinic/clients/client-lists';
import { tidyPhone } from '../../clinic/clients/clients';
import { consentsOf, endConsents, isInForce } from '../../clinic/clients/text-consents';
import { serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { textStandingOf } from './consent-handlers';
import { messagesOf } from './records';

const MOST_LISTED = 100;

export const messageHandlers = serving(contract, {
  async listClientMessages({ clientId }, scope) {
    const { business } = scope;
    const client = await clientOrErased(scope, clientId);
    await auditRead(scope, 'viewedClient', { clientId });
    const consents = await consentsOf(scope, business.code, clientId);
    const consent = consents.find((each) => isInForce(each, client)) ?? consents[0];
    return {
      standing: await textStandingOf(scope, business, client),
      consent: consent ? { ...consent, phone: tidyPhone(consent.phone) } : null,
      messages: await messagesOf(scope, business.code, clientId, MOST_LISTED),
    };
  },

  stopClientTexts: ({ clientId }, scope) =>
    inTransaction(scope, { client: clientId }, async (work) => {
      const inside = { ...scope, ...work };
      await clientAtDesk(inside, clientId);
      await endConsents(work, scope.business.code, clientId, 'staff');
      await audit(inside, 'correctedClient', { clientId });
      return {};
    }),
});
