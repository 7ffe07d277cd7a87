import AxeBuilder from '@axe-core/playwright';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser';
import { look, startCardFrameHost } from '../support/card-frame-host';
import { authorizeNetRig, sandboxRig } from '../support/gateway-rigs';

const [browser, host] = await Promise.all([launchBrowser(), startCardFrameHost()]);
afterAll(async () => {
  await browser.close();
  await host.close();
});

const visa = {
  'Card number': '4111111111111111',
  Expiration: '1249',
  'Security code': '123',
  'Billing ZIP code': '78701',
};

async function open(kind = { kind: 'sandbox' }, { width = 375, origin = undefined } = {}) {
  const context = await browser.newContext({ viewport: { width, height: 700 } });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const logged = [];
  page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
  await page.goto(host.urlFor(kind, origin), { waitUntil: 'domcontentloaded' });
  const frame = page.frameLocator('iframe[title]');
  const field = (name) => frame.getByRole('textbox', { name });
  const heard = () => page.evaluate(() => window.heard);
  const tell = (message) => page.evaluate((sent) => window.tell(sent), message);

  const card = kind.kind === 'sandbox' ? visa : { ...visa, 'Billing street address': '1 Example Street' };

  async function type(entries = card) {
    for (const [name, text] of Object.entries(entries)) await field(name).pressSequentially(text);
  }

  async function tokenize() {
    await page.evaluate(() => window.heard.splice(0));
    await tell({ type: 'tokenize' });
    const answer = await page.waitForFunction(() =>
      window.heard.find(({ type }) => /token|refused/.test(type)),
    );
    return answer.jsonValue();
  }

  const faultOf = (name) =>
    field(name).evaluate((input) =>
      input.ariaInvalid ? document.getElementById(input.getAttribute('aria-describedby')).textContent : null,
    );
  const focused = () => frame.locator('input:focus').getAttribute('autocomplete');

  return { page, frame, logged, field, heard, tell, type, tokenize, faultOf, focused };
}

async function rigged(start) {
  const rig = await start();
  onTestFinished(rig.close);
  return rig;
}

test.each([
  ['the sandbox gateway', sandboxRig],
  ['Authorize.Net', authorizeNetRig],
])(
  'a typed card becomes a token that %s stores, and the page never hears the number',
  async (_name, start) => {
    const { gateway, clientId } = await rigged(start);
    const { page, type, tokenize, heard, logged } = await open(gateway.frame);
    await type();
    await page.keyboard.press('Enter');
    await expect.poll(heard).toContainEqual({ type: 'submit' });

    const { token } = await tokenize();
    expect(await gateway.saveCard({ token, clientId, customerRef: null })).toMatchObject({
      card: { brand: 'Visa', lastFour: '1111', expiry: '2049-12' },
    });
    expect(JSON.stringify(await heard())).not.toContain('411111');
    expect(logged).toEqual([]);
  },
);

test('digits are grouped as they are typed, and the caret stays with its digit', async () => {
  const { page, frame, field, type } = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type({ 'Card number': '5424x00001' });
  expect(await field('Card number').inputValue()).toBe('5424 0000 1');
  expect(await frame.getByRole('img').evaluateAll((marks) => marks.map((mark) => mark.ariaLabel))).toEqual([
    'MasterCard',
  ]);
  await press('Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', '7', '8');
  expect(await field('Card number').inputValue()).toBe('5427 8400 001');
  await press('Backspace', 'Backspace', 'Delete');
  expect(await field('Card number').inputValue()).toBe('5420 0001');

  await type({ Expiration: '4/2049' });
  expect(await field('Expiration').inputValue()).toBe('04 / 49');
  await press('Backspace', 'Backspace', 'Backspace');
  expect(await field('Expiration').inputValue()).toBe('0');
});

test('values that a password manager fills, with no events, are read', async () => {
  const { frame, tokenize } = await open();
  const filled = {
    'cc-number': '370000000000002',
    'cc-exp': '03/2049',
    'cc-csc': '1234',
    'postal-code': '78701',
  };
  for (const [purpose, value] of Object.entries(filled)) {
    await frame.locator(`[autocomplete~=${purpose}]`).evaluate((input, text) => {
      input.value = text;
    }, value);
  }
  expect((await tokenize()).token).toContain('AmericanExpress.0002.2049-03');
});

test('faults show beside their fields, follow the language, and go when mended', async () => {
  const { page, field, tell, type, tokenize, faultOf, focused } = await open();
  await type({ 'Card number': visa['Card number'], Expiration: '0121' });
  expect(await tokenize()).toEqual({ type: 'refused' });
  expect(await faultOf('Card number')).toBeNull();
  expect(await faultOf('Expiration')).toBe('This card has expired.');
  expect(await focused()).toBe('cc-exp');
  expect(
    (await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag22aa']).analyze()).violations,
  ).toEqual([]);

  await tell({ type: 'configure', language: 'pt-BR', look });
  expect(await faultOf('Validade')).toBe('Este cartão está vencido.');
  expect(await field('Número do cartão').inputValue()).toBe('4111 1111 1111 1111');
  await field('Validade').fill('01/49');
  expect(await faultOf('Validade')).toBeNull();
});

test.each([256, 560])('at %i px the frame fits its fields and faults', async (width) => {
  const { frame, field, tell, tokenize } = await open(undefined, { width });
  await field('Card number').waitFor();
  await tell({ type: 'configure', language: 'es', look });
  await tokenize();
  const overflow = () =>
    frame
      .locator('body')
      .evaluate((body) => [body.scrollWidth - innerWidth, body.scrollHeight - innerHeight]);
  await expect.poll(overflow).toEqual([0, 0]);
});

test('a message from any window but the parent is ignored', async () => {
  const { page, field, tell, heard } = await open();
  await field('Card number').waitFor();
  await page.evaluate(() => {
    const sibling = document.body.appendChild(document.createElement('iframe'));
    sibling.contentWindow.eval("parent.frames[0].postMessage({ type: 'tokenize' }, '*')");
  });
  await tell({ type: 'configure', language: 'fr', look });
  await field('Numéro de carte').press('Enter');
  await expect.poll(heard).toContainEqual({ type: 'submit' });
  expect(await heard()).not.toContainEqual({ type: 'refused' });
});

test('a page of another origin cannot hold the frame', async () => {
  const { logged, heard } = await open(undefined, { origin: 'https://clinic.example.com' });
  await expect.poll(() => logged.join()).toContain('frame-ancestors');
  expect(await heard()).toEqual([]);
});

describe('with Accept.js', () => {
  test('its errors are worded plainly, and the card stays typed', async () => {
    const { gateway, double } = await rigged(authorizeNetRig);
    const { frame, type, tokenize, faultOf, focused } = await open(gateway.frame);
    await type();

    double.quirks.acceptError = 'E_WC_15';
    expect(await tokenize()).toEqual({ type: 'refused' });
    expect(await faultOf('Security code')).toBe('Check the security code.');
    expect(await focused()).toBe('cc-csc');

    double.quirks.acceptError = 'E_WC_21';
    expect(await tokenize()).toEqual({ type: 'refused' });
    expect(await frame.getByRole('alert').textContent()).toMatch(/Nothing is wrong with your card.*E_WC_21/);

    double.quirks.acceptError = '';
    expect((await tokenize()).type).toBe('token');
  });

  test('a script that failed to load is fetched again, and its core is waited for', async () => {
    const { gateway, double } = await rigged(authorizeNetRig);
    double.quirks.scriptIsDown = true;
    const { frame, type, tokenize } = await open(gateway.frame);
    await type();
    expect(await tokenize()).toEqual({ type: 'refused' });
    expect(await frame.getByRole('alert').textContent()).toContain('did not load');

    let sendCore = () => {};
    double.quirks.scriptIsDown = false;
    double.quirks.coreArrives = new Promise((resolve) => {
      sendCore = resolve;
    });
    const answer = tokenize();
    await expect
      .poll(() => frame.locator('body').evaluate(() => window.Accept?.earlyCalls ?? 0))
      .toBeGreaterThan(0);
    sendCore();
    expect((await answer).type).toBe('token');
  });
});
