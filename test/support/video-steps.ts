// The way into a video room, and what is seen there.
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { workUntil } from './server-desk';
import { castOf, consult } from './server-virtual';
import { openSite, openTab } from './site';
import { fakeDevices, watchDevices } from './video-devices';

/** Pat Example's video consultation with Priya Raman, which starts now or after `early`. */
export async function dueConsultation(server, early = 0) {
  const cast = await castOf(server);
  const { id, start, doctor } = await consult(cast);
  await workUntil(server, start - early);
  return { ...cast, id, start, doctorName: doctor.name };
}

/** A clinic's page with a strict policy, where this client is signed in. What it blocks is kept in `violations`. */
export function openClientSite(server, { token, id }, options = {}) {
  const { url } = server;
  const policy = `default-src 'none'; script-src ${url}; connect-src ${url}; img-src ${url}`;

  async function before(page) {
    await watchDevices(page);
    await page.addInitScript(
      ([api, signIn]) => {
        sessionStorage.setItem(`wellness::sign-in:${api}`, JSON.stringify(signIn));
        window.violations = [];
        addEventListener('securitypolicyviolation', (event) =>
          window.violations.push(event.violatedDirective),
        );
      },
      [url, { token, clientId: id, complete: true }],
    );
  }
  const headers = {
    'Content-Security-Policy': policy,
    'Permissions-Policy': 'camera=(self), microphone=(self)',
  };
  return openSite(server, undefined, { flags: fakeDevices, headers, before, ...options });
}

export async function goToRoom(page, id: string) {
  await page.locator('[part=header]').waitFor();
  await page
    .locator('wellness-booking')
    .evaluate((element, path) => element.navigate(path), `/widget/videoConsultation/${id}`);
}

/** Waits until new frames of this person's picture are being shown. */
export async function seeFramesOf(page, name: string) {
  const count = () =>
    page.getByLabel(`Video of ${name}`).evaluate((video) => video.getVideoPlaybackQuality().totalVideoFrames);
  const before = await count();
  await expect.poll(count).toBeGreaterThan(before + 1);
}

const require = createRequire(import.meta.url);

async function rigScript() {
  const alias = { 'twilio-video': require.resolve('./twilio-video-double.ts') };
  const built = await build({
    entryPoints: [require.resolve('./video-rig.ts')],
    bundle: true,
    write: false,
    alias,
  });
  return built.outputFiles[0].text;
}

/** Both ends of a call in one tab, with no screens. */
export async function openRig(server, transport: string, before?: (page) => unknown) {
  const { id, client, doctor } = await dueConsultation(server);
  const page = await openTab(server, { flags: fakeDevices });
  await watchDevices(page);
  // The doctor's calls are taken only from the server's own pages.
  await page.goto(`${server.url}/healthz`);
  await before?.(page);
  await page.evaluate(await rigScript());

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

export const LIVE = 'live audio video';
