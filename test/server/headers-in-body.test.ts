import { expect, test } from 'vitest';
import { openClinic } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';
import { headersOf } from '../support/server-forms';

test("a call's headers may come in its body, and are judged as ever", async () => {
  const server = await openClinic({ allowedOrigins: ['https://www.example.com'] });
  const client = await server.newClient();
  const $headers = headersOf(client);
  const post = (path: string, body: unknown, Origin = 'https://www.example.com') =>
    fetch(`${server.url}/api/v1/${path}`, {
      method: 'POST',
      headers: { Origin },
      body: JSON.stringify(body),
    });
  const answerTo = async (...call: Parameters<typeof post>) => (await (await post(...call)).json()).message;
  const own = `GetUserById/${client.id}`;

  const reply = await post(own, { $headers });
  expect([reply.status, reply.headers.has('X-Headers-In-Body')]).toEqual([200, true]);
  expect(await answerTo(own, { $headers: { ...$headers, Authorization: 'Bearer wrong' } })).toBe(
    'signIn.required',
  );
  const fromElsewhere = { $headers: { ...$headers, Origin: 'https://www.example.com' } };
  expect(await answerTo(own, fromElsewhere, 'https://other.example.com')).toBe('request.originNotAllowed');
  for (const odd of [null, 'text', { 'X-White-Label': 5 }, { ...$headers, Authorization: 'a\nb' }])
    expect((await post(own, { $headers: odd })).status).toBe(400);

  const desk = { $headers: headersOf(await demoStaff(server)) };
  expect(await answerTo('DeskGetSession', desk, server.url)).toBe('request.notFound');
});
