import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { addSupportRequest } from '../../src/contract/support';
import { openDesk } from '../support/desk-steps';
import { answer } from '../support/program-steps';
import { button, press, see } from '../support/screen';
import { postForm } from '../support/server-forms';
import { openServer } from '../support/site';

test('closing the only request on the last page turns back to the page before', async () => {
  const server = await openServer();
  const client = await server.newClient();
  async function ask(count: number) {
    await server.db.deleteFrom('rateLimits').execute();
    await postForm(
      server,
      client,
      addSupportRequest,
      { topic: 'payment', detail: `Question ${count}.` },
      'demo',
    );
  }
  for (let count = 1; count <= 21; count++) await ask(count);
  const desk = await openDesk(server, 'reception', { path: deskPaths.support });
  await press(desk, 'Next page');
  await see(desk, 'Question 21.');
  await answer(desk, 'Reply and close', 'Close request', () => {});
  await see(desk, 'Question 20.');
  expect(await button(desk, 'Reply and close').count()).toBe(20);

  await ask(22);
  await ask(23);
  await button(desk, 'Reply and close').first().click();
  await press(desk, 'Close request');
  await press(desk, 'Next page');
  await see(desk, 'Question 23.');
});
