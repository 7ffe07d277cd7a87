import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { openServer, openTab } from '../support/site';
import { fakeDevices, openTracks, watchDevices } from '../support/video-devices';
import { dueConsultation } from '../support/video-steps';

const require = createRequire(import.meta.url);

let script: string;
beforeAll(async () => {
  const alias = { 'twilio-video': require.resolve('../support/twilio-video-double.ts') };
  const built = await build({
    entryPoints: [require.resolve('../support/video-rig.ts')],
    bundle: true,
    write: false,
    alias,
  });
  script = built.outputFiles[0].text;
});

async function openRig(transport: string) {
  const server = await openServer();
  const { id, client, doctor } = await dueConsultation(server);
  const page = await openTab(server, { flags: fakeDevices });
  await watchDevices(page);
  // The doctor's calls are taken only from the server's own pages.
  await page.goto(`${server.url}/healthz`);
  await page.evaluate(script);

  const rig = (action: string, ...values) =>
    page.evaluate(([name, given]) => window.rig[name](...given), [action, values]);
  const room = { api: server.url, consultationId: id, transport };

  function join(name: string, fault?: string) {
    const side = name.startsWith('client') ? 'client' : 'doctor';
    const { token, id: clientId } = side === 'client' ? client : doctor;
    return rig('join', name, room, { side, code: 'demo', signIn: { token, clientId } }, fault);
  }

  async function stands(expected: Record<string, string>) {
    const each = (name: string) => rig('standing', name).then((standing) => [name, standing]);
    const read = async () => Object.fromEntries(await Promise.all(Object.keys(expected).map(each)));
    await expect.poll(read).toEqual(expected);
  }

  return { server, page, client, doctor, rig, join, stands };
}

const LIVE = 'live audio video';

describe.each(['webrtc', 'twilio'])('over %s', (transport) => {
  test('a call waits, connects, is muted, paused, interrupted and ended', async () => {
    const { page, rig, join, stands } = await openRig(transport);
    await join('client');
    await stands({ client: 'waiting' });
    await expect.poll(() => rig('countOnAir')).toBe(0);
    await join('doctor');
    await stands({ client: LIVE, doctor: LIVE });
    expect(await rig('watch', 'client')).toBeGreaterThan(0);
    expect(await rig('watch', 'doctor')).toBeGreaterThan(0);

    await rig('turn', 'client', 'audio', false);
    await rig('turn', 'doctor', 'video', false);
    await stands({ client: 'live audio', doctor: 'live video' });
    await expect.poll(() => rig('countOnAir')).toBe(2);
    expect(await openTracks(page)).toEqual(['audio', 'audio', 'video']);

    await rig('control', 'doctor', 'pause');
    await stands({ client: 'paused', doctor: 'paused' });
    await rig('turn', 'doctor', 'video', true);
    await expect.poll(() => openTracks(page)).toHaveLength(4);
    await expect.poll(() => rig('countOnAir')).toBe(0);
    await rig('control', 'doctor', 'resume');
    await stands({ client: LIVE, doctor: 'live video' });
    await rig('turn', 'client', 'audio', true);

    expect(await rig('interrupt', 'client', 'doctor')).toEqual(['reconnecting', 'reconnecting']);
    await stands({ client: LIVE, doctor: LIVE });
    expect(await rig('watch', 'client')).toBeGreaterThan(0);

    await rig('control', 'doctor', 'end');
    await stands({ client: 'ended', doctor: 'ended' });
    expect(await openTracks(page)).toEqual([]);
    expect(await rig('countConnections')).toBe(0);
    await join('client again');
    await stands({ 'client again': 'closed' });
    expect(await openTracks(page)).toEqual([]);
  });

  test('a call outlasts lost replies, an absence, a second tab and either side coming back', async () => {
    const { server, page, rig, join, stands } = await openRig(transport);
    await join('doctor', 'lossy');
    await join('client', 'lossy');
    await stands({ client: LIVE, doctor: LIVE });

    await rig('setFault', 'doctor', null);
    await rig('setFault', 'client', 'down');
    // A call that was already on its way may yet say that the client is here.
    await expect
      .poll(() => {
        server.clock.advance(2000);
        return rig('standing', 'doctor');
      })
      .toMatch(/^waiting/);
    await rig('setFault', 'client', null);
    await stands({ client: LIVE, doctor: LIVE });

    await join('client in a second tab');
    await stands({ client: 'replaced', 'client in a second tab': LIVE, doctor: LIVE });
    await rig('rejoin', 'doctor');
    await stands({ 'client in a second tab': LIVE, doctor: LIVE });
    expect(await rig('watch', 'doctor')).toBeGreaterThan(0);

    await rig('leave', 'doctor');
    await expect.poll(() => rig('standing', 'client in a second tab')).toMatch(/^waiting/);
    await expect.poll(() => rig('countOnAir')).toBe(0);
    await rig('setFault', 'client in a second tab', 'down');
    await expect.poll(() => rig('standing', 'client in a second tab')).toMatch(/^reconnecting/);
    await rig('leave', 'client in a second tab');
    expect(await openTracks(page)).toEqual([]);
    expect(await rig('countConnections')).toBe(0);
  });
});

test('someone whom Twilio has dropped is told so, and can reconnect', async () => {
  const { client, rig, join, stands } = await openRig('twilio');
  await join('client');
  await join('doctor');
  await stands({ client: LIVE, doctor: LIVE });
  for (const error of [{ code: 53204 }, null]) {
    await rig('dropFromTwilio', client.id, error);
    await stands({ client: 'lost' });
    await rig('rejoin', 'client');
    await stands({ client: LIVE, doctor: LIVE });
  }
});
