// The way into a video room, and what is seen there.
import { expect } from 'vitest';
import { workUntil } from './server-desk';
import { castOf, consult } from './server-virtual';
import { openSite } from './site';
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
