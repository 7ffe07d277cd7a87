import { afterAll, beforeAll, expect, test } from 'vitest';
import { keyRolesFor } from '../../../src/server/clinic/api-keys/access';
import { newKey } from '../../support/server-keys';
import { calls, inputs, matrix } from './calls';
import { request, sendRaw } from './request';
import { openWorld } from './scenes';
import { HEALTH } from './world';

let stage: Awaited<ReturnType<typeof openWorld>>;
beforeAll(async () => {
  stage = await openWorld();
});
afterAll(() => stage.server.close());

const guarded = calls.filter(({ access }) => !['public', 'guest', 'staffGuest'].includes(access));
const atDesk = guarded.filter(({ name }) => name.startsWith('Desk'));
const columns = { admin: 'admin', receptionist: 'reception' };

/** Refused before the input is read, so none is needed. */
const refusalOf = async (key, call, headers = {}) =>
  (
    await (
      await sendRaw(
        stage.server,
        key,
        call,
        call.method === 'GET' ? Object.keys(call.input.entries) : {},
        headers,
      )
    ).json()
  ).message;

test('a key has no call that its role lacks, none that the matrix shows health details in, and none that gives access', () => {
  const closed = [];
  for (const call of atDesk) {
    const row = matrix.get(call.name);
    for (const role of keyRolesFor(call))
      expect(row[columns[role]], `${role}: ${call.name}`).not.toMatch(/[Hc]/);
    if (/[Ro]/.test(row.admin) && !keyRolesFor(call).includes('admin')) closed.push(call.name);
  }
  expect(closed).toEqual(
    expect.arrayContaining(
      atDesk.map(({ name }) => name).filter((name) => /Staff|ApiKey|ClientNote|Merge|AddBusiness/.test(name)),
    ),
  );
});

test('every call that is closed to a key refuses it, as does every call at another business or from a page', async () => {
  const { server } = await stage.enter('start');
  for (const role of ['admin', 'receptionist'] as const) {
    const key = await newKey(server, { role }, 'demo');
    for (const call of guarded.filter((each) => !keyRolesFor(each).includes(role)))
      expect(await refusalOf(key, call), call.name).toBe(
        atDesk.includes(call) ? 'desk.forbidden' : 'signIn.required',
      );
  }
  const key = await newKey(server, { role: 'admin', name: 'Another' }, 'demo');
  for (const call of atDesk) {
    expect(await refusalOf({ ...key, code: 'sister' }, call), call.name).toBe('desk.forbidden');
    expect(await refusalOf(key, call, { Origin: server.url }), call.name).toBe('request.originNotAllowed');
  }
});

/** The scenes with a program take seconds to play, so of their calls, only the lookup is made. */
const cheapScenes = ['start', 'noted', 'connected', 'billed', 'visitDue', 'member', 'shopper'];

test('an admin’s key is answered where an admin is, and reads no health details', async () => {
  const open = atDesk.filter(
    (call) => keyRolesFor(call).includes('admin') && /[Ro]/.test(matrix.get(call.name).admin),
  );
  for (const call of open) {
    const { scene = 'start' } = inputs[call.name];
    // The input for saving settings changes a webhook, which a key may not.
    if (/SaveSettings/.test(call.name) || !(cheapScenes.includes(scene) || call.name === 'DeskGetProgram'))
      continue;
    const world = await stage.enter(scene);
    const key = await newKey(world.server, { role: 'admin', businesses: null }, 'demo');
    const reply = await request(world.server, key, call, inputs[call.name](world, 'admin'));
    expect.soft(reply.message, call.name).toBe('ok');
    expect.soft(JSON.stringify(reply), call.name).not.toContain(HEALTH);
  }
});
