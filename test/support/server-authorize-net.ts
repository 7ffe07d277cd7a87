import { onTestFinished } from 'vitest';
import { getBooking } from '../../src/contract/bookings';
import { startAuthorizeNetDouble } from './authorize-net-double';
import { cards } from './cards';
import { atClinic, june, openClinic, passTo } from './server-clinic';

export const gateway = {
  kind: 'authorize-net',
  environment: 'sandbox',
  apiLoginIdEnv: 'NY_LOGIN',
  transactionKeyEnv: 'NY_KEY',
  clientKeyEnv: 'NY_CLIENT_KEY',
};
export const plans = [{ key: 'credits', name: 'Credits', price: 90, credits: { count: 5, value: 20 } }];

/** The small business with Authorize.Net, and a client who has saved a card. */
export async function withAuthorizeNet(card = cards.visa, timeout?: number) {
  const double = await startAuthorizeNetDouble({ now: () => server.clock.now() });
  onTestFinished(double.close);
  const { apiLoginId, transactionKey, clientKey, endpoint, scriptUrl } = double.settings;
  const server = await openClinic(
    { payments: { gateway }, plans },
    {
      authorizeNet: { endpoint, scriptUrl, timeout },
      environment: { NY_LOGIN: apiLoginId, NY_KEY: transactionKey, NY_CLIENT_KEY: clientKey },
    },
  );
  const client = await server.newClient();
  const payment = await client.addCard(double.token(card));
  return {
    server,
    double,
    client,
    payment,
    book: (start = june(3)) => client.book({ visit: atClinic(), start, payment }),
    read: (id) => client.call(getBooking, { id }),
    wait: (time) => passTo(server, server.clock.now() + time),
    statuses: () => double.ledger().map(({ status }) => status),
  };
}
