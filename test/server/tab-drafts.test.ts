import { expect, onTestFinished, test } from 'vitest';
import { getTabDraft, saveTabDraft } from '../../src/contract/tab-drafts';
import { DAY } from '../../src/domain/time';
import { startServer } from '../support/server';

test("a visitor's draft is encrypted, opens only to its key, and lasts a day", async () => {
  const server = await startServer();
  onTestFinished(server.close);
  const [key, other] = ['a'.repeat(32), 'b'.repeat(32)];
  const read = async (key) => (await server.call(getTabDraft, { key })).content;
  const stored = () => server.db.selectFrom('tabDrafts').selectAll().execute();
  for (const content of ['I faint', 'I faint easily']) await server.call(saveTabDraft, { key, content });
  expect([await read(key), await read(other)]).toEqual(['I faint easily', '']);
  expect(JSON.stringify(await stored())).not.toMatch(/faint|a{32}/);
  await expect(read('short')).rejects.toThrow();

  server.clock.set(server.clock.now() + DAY);
  expect(await read(key)).toBe('');
  for (const content of ['Hello', '']) await server.call(saveTabDraft, { key: other, content });
  expect(await stored()).toEqual([]);
});
