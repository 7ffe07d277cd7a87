import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installDebianPackages } from '../../scripts/install-debian.js';
import { composeFile } from '../support/deploy-example';
import { freePort, scratchFolder, startIn } from '../support/processes';
import { openServer } from '../support/site';
import { LIVE, openRig } from '../support/video-steps';

const HOUR = 3_600_000;

/** Runs in the browser, before the rig: no way but the relay, and a record of how that went. */
function relayOnly() {
  Object.assign(window, { links: [], refusals: [] });
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super({ ...configuration, iceTransportPolicy: 'relay' });
      window.links.push(this);
      this.addEventListener('icecandidateerror', ({ errorCode }) => window.refusals.push(errorCode));
    }
  };
}

/** Runs in the browser: how each end reaches the other. */
const routes = () =>
  Promise.all(
    window.links.map(async (link) => {
      const stats = await link.getStats();
      const transport = [...stats.values()].find(({ type }) => type === 'transport');
      const local = stats.get(stats.get(transport.selectedCandidatePairId).localCandidateId);
      return `${local.candidateType} over ${local.relayProtocol}`;
    }),
  );

/**
 * Both sides join a call, on a server and a coturn with the compose file's settings, moved to loopback.
 * coturn's clock is the server's, or `later` than it.
 */
async function callThroughCoturn({ over = 'udp', later = 0, allowsItself = true }) {
  installDebianPackages(['coturn', 'faketime']);
  const [folder, port] = [await scratchFolder(), await freePort()];
  const { services, configs } = composeFile({ DOMAIN: '127.0.0.1' });
  const { TURN_URLS, TURN_SECRET } = services.wellness.environment;
  const url = TURN_URLS.split(',').find((each) => each.endsWith('tcp') === (over === 'tcp'));
  const server = await openServer({ environment: { TURN_URLS: url.replace('3478', port), TURN_SECRET } });
  const rig = await openRig(server, 'webrtc', (page) => page.evaluate(relayOnly));

  const settings = [
    configs.coturn.content.replace('3478', port),
    'listening-ip=127.0.0.1',
    'relay-ip=127.0.0.1',
    // This lifts coturn's own rule, and leaves the example's.
    'allow-loopback-peers',
    allowsItself ? 'allowed-peer-ip=127.0.0.1' : '',
    `pidfile=${folder}/pid`,
    `userdb=${folder}/users`,
  ];
  await writeFile(join(folder, 'turnserver.conf'), settings.join('\n'));
  const ahead = Math.round((server.clock.now() + later - Date.now()) / 1000);
  const clock = ['faketime', '-m', '--exclude-monotonic', '-f', ahead < 0 ? `${ahead}` : `+${ahead}`];
  const logged = ['sh', '-c', 'stdbuf -oL turnserver -c ./turnserver.conf | tee log'];
  await startIn(folder, [...clock, ...logged], /Total auth threads|SQLite DB connection success/);

  await rig.join('client');
  await rig.join('doctor');
  return { ...rig, log: () => readFile(join(folder, 'log'), 'utf8') };
}

test.each(['udp', 'tcp'])('a call goes through coturn over %s, with the passwords we issue', async (over) => {
  const { page, rig, stands } = await callThroughCoturn({ over, later: 5 * HOUR });
  await stands({ client: LIVE, doctor: LIVE });
  expect(await rig('watch', 'client')).toBeGreaterThan(0);
  expect(await rig('watch', 'doctor')).toBeGreaterThan(0);
  expect(await page.evaluate(routes)).toEqual([`relay over ${over}`, `relay over ${over}`]);
});

test('coturn refuses a password after its six hours', async () => {
  const { page } = await callThroughCoturn({ later: 7 * HOUR });
  await expect.poll(() => page.evaluate(() => window.refusals)).toContain(401);
});

test('with the example’s settings, coturn does not relay to an address of this machine', async () => {
  const { rig, log } = await callThroughCoturn({ allowsItself: false });
  await expect.poll(log).toContain('denied in the range: 127.0.0.0-127.255.255.255');
  expect(await rig('standing', 'client')).not.toMatch(/^live/);
});
