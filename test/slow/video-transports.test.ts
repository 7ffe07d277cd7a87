import { describe, expect, test } from 'vitest';
import { openServer } from '../support/site';
import { openTracks } from '../support/video-devices';
import { LIVE, openRig } from '../support/video-steps';

describe.each(['webrtc', 'twilio'])('over %s', (transport) => {
  test('a call waits, connects, is muted, paused, interrupted and ended', async () => {
    const { page, rig, join, stands } = await openRig(await openServer(), transport);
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

    await rig('setFault', 'doctor', transport === 'webrtc' ? 'slow' : null);
    await rig('control', 'doctor', 'end');
    await stands({ client: 'ended', doctor: 'ended' });
    expect(await openTracks(page)).toEqual([]);
    expect(await rig('countConnections')).toBe(0);
    await join('client again');
    await stands({ 'client again': 'closed' });
    expect(await openTracks(page)).toEqual([]);
  });

  test('a call outlasts lost replies, an absence, a second tab and either side coming back', async () => {
    const { server, page, rig, join, stands } = await openRig(await openServer(), transport);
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
  const { client, rig, join, stands } = await openRig(await openServer(), 'twilio');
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
