import { expect, onTestFinished, test } from 'vitest';
import { listActionItems } from '../../../src/contract/desk/action-items';
import { getProgram } from '../../../src/contract/programs';
import { MINUTE } from '../../../src/domain/time';
import { startAuthorizeNetDouble } from '../../support/authorize-net-double';
import { cards } from '../../support/cards';
import { demoFile, startServer } from '../../support/server';
import { expectRefusal } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { advanceTo, castOf, moves, programAt, renewAutomatically } from '../../support/server-virtual';

test('when the gateway’s reply is lost at checkout, on ordering and on renewing, each sum is taken once', async () => {
  const double = await startAuthorizeNetDouble({ now: () => server.clock.now() });
  onTestFinished(double.close);
  const { apiLoginId, transactionKey, clientKey, endpoint, scriptUrl } = double.settings;
  const file = demoFile();
  const keys = { apiLoginIdEnv: 'TX_LOGIN', transactionKeyEnv: 'TX_KEY', clientKeyEnv: 'TX_CLIENT' };
  file.businesses[0].payments.gateway = { kind: 'authorize-net', environment: 'sandbox', ...keys };
  const environment = { TX_LOGIN: apiLoginId, TX_KEY: transactionKey, TX_CLIENT: clientKey };
  const server = await startServer({ file, environment, authorizeNet: { endpoint, scriptUrl } });
  onTestFinished(server.close);
  const client = await server.newClient();
  const cast = await castOf(server, { ...client, addCard: () => client.addCard(double.token(cards.visa)) });

  const { id } = await programAt(cast, 'bookConsultation');
  const read = () => client.call(getProgram, { id });
  async function loseReplyTo(step, paid) {
    const program = await advanceTo(cast, id, step);
    double.failNext('dropReply');
    await moves[step](cast, program);
    expect(await read()).toMatchObject({ status: 'pendingPaymentApproval', actions: [] });
    await expectRefusal(moves.order(cast, program), 'program.paymentPending');
    server.clock.advance(2 * MINUTE);
    expect(await cast.reception.call(listActionItems, {})).toMatchObject([{ kind: 'paymentUnanswered' }]);
    await workUntil(server, server.clock.now());
    expect((await read()).account.paid).toBe(paid);
  }

  await loseReplyTo('bookConsultation', 9900);
  await loseReplyTo('order', 29_700);
  await renewAutomatically(cast, await read());
  await loseReplyTo('awaitRenewal', 59_400);
  expect(double.ledger()).toHaveLength(3);
  expect((await read()).orders).toMatchObject([{ pharmacy: 'delivered' }, { pharmacy: 'open' }]);
});
