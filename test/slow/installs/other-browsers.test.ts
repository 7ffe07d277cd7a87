import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getFormRecord, listFormRecords } from '../../../src/contract/form-records';
import { SIGNATURE_BOX } from '../../../src/domain/forms/signature';
import { packagePath } from '../../../src/server/platform/package-root';
import { booking } from '../../support/embedding';
import { clientAt } from '../../support/other-browser-steps';
import { type Driver, openFirefox, openWebKit } from '../../support/other-browsers';
import { demoFile } from '../../support/server';
import { openServer, scriptOf, serveSite } from '../../support/site';
import { serveFolder } from '../../support/static-host';

const listener = `<script>
  const heard = (window.heard = []);
  addEventListener('wellness-booked', ({ detail }) => heard.push(detail.total));
  addEventListener('wellness-error', ({ detail }) => heard.push(detail.code));
  addEventListener('error', ({ message }) => heard.push(message));
  addEventListener('unhandledrejection', ({ reason }) => heard.push(String(reason)));
</script>`;

/** The bundle on a host that sends only the loader, until `release` is called. */
async function heldBundle() {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const host = await serveFolder(packagePath('dist/embed'), {
    headers: { 'Access-Control-Allow-Origin': '*' },
    before: (path) => path === '/wellness.js' || released,
  });
  return { src: `${host}wellness.js`, release };
}

async function bookInline(browser: Driver, server, photograph) {
  const { see, click, fill, fillCard, chooseLaterTime } = clientAt(browser);
  const { src, release } = await heldBundle();
  await browser.open(await serveSite(listener + booking(`api="${server.url}" routing="hash"`)));
  // Added now, since opening a page waits for all its scripts.
  await browser.run(
    (src) => void document.head.append(Object.assign(document.createElement('script'), { src })),
    src,
  );

  await click('.early button', 'Book a Facility Service');
  await see('.early [aria-busy=true]', 'Book a Facility Service');
  await photograph('markup');
  release();

  await click('button', 'Downtown Clinic');
  await click('label', 'Myers’ Cocktail');
  await click('button', 'Next');
  await see('h2', 'Choose a time');
  await browser.run(() => history.back());
  await see('h2', 'Choose your services');
  await click('button', 'Next');
  await chooseLaterTime();

  await fill('Email', 'zoe@example.com');
  await click('button', 'Email me a code');
  await see('h2', 'Check your email');
  await fill('Code', await server.signInCode('zoe@example.com'));
  await fill('First name', 'Zoe');
  await fill('Last name', 'Example');
  await fill('Phone', '512 555 0142');
  await click('button', 'Continue');

  await fillCard();
  await click('button', 'Add a note');
  await fill('Note for your provider', 'Needles make me faint.');
  await click('label', 'I have read and accept');
  await photograph('checkout');
  await click('button', 'Book for $199.00');

  await see('h2', 'Your booking is confirmed');
  await see('*', '1111');
  await photograph('confirmation');
  expect(await browser.run(() => window.heard)).toEqual([19900]);
}

async function bookAndSignIsolated(browser: Driver, server, photograph) {
  const { see, click, fill, fillCard, chooseLaterTime } = clientAt(browser, 1);
  const element = booking('isolated facility-id="downtown"');
  await browser.open(await serveSite(listener + scriptOf(server) + element));
  await click('label', 'Hydration');
  await click('button', 'Next');
  await chooseLaterTime();
  await fill('Email', 'client@example.com');
  await click('button', 'Log in with a password');
  await fill('Password', 'wellness-demo');
  await click('form button', 'Login');

  await see('h2', 'Who is this visit for?');
  await click('button', 'Next');
  await fillCard();
  await click('label', 'I have read and accept');
  await photograph('isolated-checkout');
  await click('button', 'Book for $149.00');
  await see('h2', 'Your booking is confirmed');
  await expect.poll(() => browser.run(() => window.heard)).toEqual([14900]);

  await click('button', 'Read Now');
  await fill('Month', '4');
  await fill('Day', '12');
  await fill('Year', '1987');
  await click('label:has([name=fainted])', 'No');
  await click('label', 'I agree to the blood draw.');
  await click('label', 'I agree to sign this form');
  await click('button', 'Add Signature');
  const { x, y } = await see('[part=signature]');
  const zigzag = [-120, -60, 0, 60, 120].map((across, index) => ({
    x: x + across,
    y: y + (index % 2 ? 30 : -30),
  }));
  await browser.stroke(...zigzag);
  await photograph('signature');
  await click('dialog button', 'Save');
  await click('button', 'Sign and save');
  await see('button', 'Download PDF');

  const client = await server.signIn('client@example.com');
  const [{ id }] = await client.call(listFormRecords, {});
  const { strokes } = (await client.call(getFormRecord, { id })).signing.signature;
  const [first, last] = [strokes[0][0], strokes[0].at(-1)];
  expect(strokes).toHaveLength(1);
  // It was drawn evenly about the pad's middle.
  expect(Math.abs(first[0] + last[0] - SIGNATURE_BOX.width)).toBeLessThan(5);
  expect(last[0] - first[0]).toBeGreaterThan(200);
}

test.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])(
  'in %s, clients book from another site: from the markup, then isolated with a signature',
  async (name, open) => {
    const browser = await open();
    const file = demoFile();
    file.businesses[0].services.find(({ key }) => key === 'hydration').forms = ['bloodDrawConsent'];
    // These browsers' clocks cannot be set.
    const server = await openServer({ file, now: 'real' });
    const { SCREENSHOTS } = process.env;
    const photograph = (step) => SCREENSHOTS && browser.photograph(join(SCREENSHOTS, `${name}-${step}.png`));
    await bookInline(browser, server, photograph);
    await bookAndSignIsolated(browser, server, photograph);
  },
);
