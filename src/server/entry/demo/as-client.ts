import { writeSandboxToken } from '../../../contract/sandbox-card';
import { addToList } from '../../clinic/clients/client-lists';
import { cardHandlers } from '../../office/accounts/card-handlers';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';

/** What a handler would be given if this client called the first business. */
export async function asClient(context: Context, client: ClientRow): Promise<ClientScope> {
  const catalog = await context.catalogs.current();
  const [business] = catalog.businesses;
  if (!business) throw new Error('The business file lists no business.');
  await addToList(context, business.code, [client.id]);
  return {
    ...context,
    catalog,
    business,
    client: { ...client, status: 'active' },
    provider: null,
    headers: new Headers(),
    remoteAddress: '127.0.0.1',
  };
}

export async function saveSandboxCard(scope: ClientScope, number = '4111111111111111'): Promise<string> {
  const token = writeSandboxToken({
    number,
    brand: 'Visa',
    expiry: '2039-12',
    securityCode: '123',
    zip: '78701',
  });
  return (await cardHandlers.saveCard({ token }, scope)).id;
}
