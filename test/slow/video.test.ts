import { expect, test } from 'vitest';
import { getDeskConsultation } from '../../src/contract/desk/consultations';
import { confirm, openDesk } from '../support/desk-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { heard, openServer } from '../support/site';
import { fakeDevices, loseTrack, openTracks, setFaults, watchDevices } from '../support/video-devices';
import { dueConsultation, goToRoom, openClientSite, seeFramesOf } from '../support/video-steps';

const MINUTE = 60_000;
const BOTH = ['audio', 'video'];

const expectOpen = (page, kinds: string[]) => expect.poll(() => openTracks(page)).toEqual(kinds);

async function pressWhenReady(page, name: string) {
  await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  await press(page, name);
}

test('a client on another site and a doctor at the desk see each other until the doctor ends the call', async () => {
  const server = await openServer();
  const { id, client, doctorName } = await dueConsultation(server);
  const phone = await openClientSite(server, client, { width: 375 });
  await goToRoom(phone, id);
  await see(phone, 'Your microphone is working.');
  await inspect(phone, 'video-check');
  await press(phone, 'Join call');
  await see(phone, `Waiting for ${doctorName}`);
  await inspect(phone, 'video-waiting');

  // With other flags it is a browser of its own.
  const desk = await openDesk(server, 'doctor', { flags: [...fakeDevices, '--mute-audio'] });
  await watchDevices(desk);
  await desk.goto(`${server.url}/desk/consultations/${id}/video`);
  await see(desk, 'Your microphone is working.');
  await inspect(desk, 'video-check');
  await press(desk, 'Join call');
  await seeFramesOf(phone, doctorName);
  await seeFramesOf(desk, 'Pat Example');
  await inspect(phone, 'video-live');
  await inspect(desk, 'video-live');

  await press(phone, 'Mute');
  await press(phone, 'Stop video');
  await see(desk, 'Pat Example is muted');
  await see(desk, 'Pat Example’s camera is off');
  await expectOpen(phone, ['audio']);
  await press(phone, 'Unmute');
  await press(phone, 'Start video');

  await press(desk, 'Pause');
  await see(phone, `${doctorName} has paused the call`);
  await see(desk, 'You have paused the call');
  expect(await desk.locator('audio').count()).toBe(0);
  await inspect(phone, 'video-paused');
  await desk.setViewportSize({ width: 320, height: 740 });
  await inspect(desk, 'video-paused');

  // The room remembers the pause, and the client's browser takes up with the doctor's new one.
  await desk.reload();
  await see(desk, 'Your microphone is working.');
  await press(desk, 'Join call');
  await press(desk, 'Resume');
  await seeFramesOf(desk, 'Pat Example');
  await seeFramesOf(phone, doctorName);

  await loseTrack(phone, 'audio');
  await expectOpen(phone, BOTH);
  await setFaults(phone, { audio: 'NotReadableError' });
  await loseTrack(phone, 'audio');
  await see(phone, 'Your microphone is not available');
  await see(desk, 'Pat Example is muted');
  await inspect(phone, 'video-microphone-lost');
  await setFaults(phone, {});
  await press(phone, 'Reconnect');
  await desk.locator('audio').waitFor({ state: 'attached' });
  await expect.poll(() => desk.locator('audio').evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);

  // A doctor who is only talking stays signed in.
  const stayed = desk.waitForRequest(/DeskStaySignedIn/);
  await desk.clock.fastForward(MINUTE);
  await stayed;

  await confirm(desk, 'End call');
  for (const page of [desk, phone]) {
    await heading(page, 'The call has ended').waitFor();
    await expectOpen(page, []);
  }
  await inspect(phone, 'video-ended');
  expect(await heard(phone, 'error')).toEqual([]);
  expect(await phone.evaluate(() => window.violations)).toEqual([]);
  await press(desk, 'View consultation');
  await see(desk, 'Pending');
});

test('leaving, and removing the element, stop every track and every request', async () => {
  const server = await openServer();
  const { id, client, doctor } = await dueConsultation(server);
  const isWaiting = async () => (await doctor.call(getDeskConsultation, { id })).isClientWaiting;
  const page = await openClientSite(server, client);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));

  async function join() {
    await goToRoom(page, id);
    await press(page, 'Join call');
    await see(page, 'Waiting for');
    await expectOpen(page, BOTH);
  }

  await join();
  await press(page, 'Camera and microphone');
  const [camera] = await page.getByLabel('Camera', { exact: true }).selectOption({ index: 1 });
  await expect.poll(() => page.evaluate(() => window.opened.at(-1).getSettings().deviceId)).toBe(camera);
  await expectOpen(page, BOTH);
  await inspect(page, 'video-devices');
  await press(page, 'Done');
  await press(page, 'Leave');
  await expectOpen(page, []);

  // They go back while the browser is still asking, and then allow it.
  await page.evaluate(
    () =>
      void Object.assign(window, { permission: new Promise((allow) => Object.assign(window, { allow })) }),
  );
  await goToRoom(page, id);
  await see(page, 'When your browser asks');
  await expectOpen(page, BOTH);
  await press(page, 'Back');
  await page.evaluate(() => window.allow());
  await expectOpen(page, []);

  await join();
  await page.locator('wellness-booking').evaluate((element) => document.body.append(element));
  await page.waitForResponse(/ExchangeVideoSignals/);
  await expectOpen(page, BOTH);
  expect(await isWaiting()).toBe(true);
  await page.locator('wellness-booking').evaluate((element) => element.remove());
  await expect.poll(isWaiting).toBe(false);
  await expectOpen(page, []);
  expect(fetched.filter((url) => url.includes('twilio'))).toEqual([]);
  const roomScript = fetched.find((url) => url.includes('/video-room-'));
  fetched.length = 0;
  await page.clock.fastForward(MINUTE);
  await page.waitForTimeout(200);
  expect(fetched).toEqual([]);

  // Twilio's own code was not needed, but it can be loaded under this page's policy.
  const [chunk] = /twilio-transport-\w+\.js/.exec(await (await fetch(roomScript)).text());
  const loading = `import('${server.url}/embed/${chunk}').then(({ openTwilio }) => typeof openTwilio)`;
  expect(await page.evaluate(loading)).toBe('function');
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test('a client who is early, has trouble with devices and is stood up is told what to do each time', async () => {
  const server = await openServer();
  const { id, client, start } = await dueConsultation(server, 11 * MINUTE);
  const page = await openClientSite(server, client, { width: 375 });
  await setFaults(page, { audio: 'NotAllowedError', video: 'NotAllowedError' });
  await goToRoom(page, id);
  await heading(page, 'The room is not open yet').waitFor();
  await inspect(page, 'video-early');

  server.clock.set(start);
  await page.clock.fastForward(10_000);
  await see(page, 'Camera and microphone permission denied');
  expect(await button(page, /Join/).count()).toBe(0);
  await inspect(page, 'video-denied');

  await setFaults(page, { audio: 'NotFoundError', video: 'NotFoundError' });
  await pressWhenReady(page, 'Retry');
  await see(page, 'Camera or audio device not found');
  await page.evaluate(() =>
    Object.defineProperty(window, 'isSecureContext', { value: false, configurable: true }),
  );
  await pressWhenReady(page, 'Retry');
  await see(page, 'This page is not secure');
  await page.evaluate(() => Object.defineProperty(window, 'isSecureContext', { value: true }));
  await setFaults(page, { video: 'NotReadableError' });
  await pressWhenReady(page, 'Retry');
  await see(page, 'Your camera is not available');
  await pressWhenReady(page, 'Join with sound only');
  await see(page, 'Waiting for');
  await expectOpen(page, ['audio']);
  await page.getByText('Your camera is not available').waitFor({ state: 'detached' });

  server.clock.advance(5 * MINUTE);
  await see(page, 'Another doctor is on the way');
  await inspect(page, 'video-reassigned');
  server.clock.advance(5 * MINUTE);
  await heading(page, 'No doctor found').waitFor();
  await expectOpen(page, []);
  await inspect(page, 'video-no-doctor');
});
