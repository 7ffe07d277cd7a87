import { expect, onTestFinished, test } from 'vitest';
import {
  createSandboxGateway,
  createSandboxTables,
} from '../../src/server/platform/adapters/gateway/sandbox';
import { cards, sandboxToken } from '../support/cards';
import { sandboxRig } from '../support/gateway-rigs';

test('the ledger outlives a restart, which sets the tables up again', async () => {
  const { db, clock, pay, close } = await sandboxRig();
  onTestFinished(close);
  const { transactionId } = await pay('authorize', 5000);

  await createSandboxTables(db);
  const restarted = createSandboxGateway({ db, now: () => clock.time });
  expect(await restarted.read(transactionId)).toEqual({ transactionId, state: 'authorized' });
});

test('a token holds no more of the number than its last four digits', () => {
  const withoutNonce = sandboxToken(cards.masterCard).replace(/\.\d+$/, '');
  expect(withoutNonce).toMatch(/^sandbox\.MasterCard\.0015\.2049-12\.\d\d?\.approve$/);
});
