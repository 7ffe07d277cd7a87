import { expect, test } from 'vitest';
import { claimBatch, finishBatch } from '../../src/server/platform/jobs/leases';
import { enqueue } from '../../src/server/platform/jobs/queue';
import { openClinic } from '../support/server-clinic';

test('a batch leases only what can start, never twice, and its end spares a job that was queued anew', async () => {
  const { context, db } = await openClinic();
  await db.deleteFrom('jobs').execute();
  const queue = (kind: 'sendText' | 'dropAttachment', id: string) =>
    enqueue(context, { kind, businessId: 'clinic', payload: { id } }, context.now(), id);
  const claim = async (inHand: string[]) => (await claimBatch(context, inHand)).jobs.map(({ id }) => id);
  for (const id of 'abcdef') await queue('sendText', id);
  await queue('dropAttachment', 'z');

  expect(await claim(['sendText'])).toEqual([...'abcz']);
  expect((await Promise.all([claim([]), claim([])])).flat().sort()).toEqual([...'def']);

  await db.deleteFrom('jobs').where('id', '=', 'a').execute();
  await queue('sendText', 'a');
  await finishBatch(context, [...'abcdefz']);
  expect(await claim([])).toEqual(['a']);
});
