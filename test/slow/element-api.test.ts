import { expect, test } from 'vitest';
import { chooseClinic, chooseService, chooseTime } from '../support/booking-steps';
import { booking, consoleErrors, inFrame, onElement, styleOf } from '../support/embedding';
import { button, follow, heading, press } from '../support/screen';
import { openServer, openSite } from '../support/site';

const hashOf = (page) => new URL(page.url()).hash;

test('with hash routing, Back goes back a step and a reload resumes', async () => {
  const page = await openSite(await openServer(), booking('routing="hash"'));
  await heading(page, 'Book an appointment').waitFor();
  expect(await page.evaluate(() => [location.hash, history.state])).toEqual(['', null]);
  await chooseClinic(page);
  await chooseService(page);
  await page.goBack();
  await heading(page, 'Choose your services').waitFor();
  expect(hashOf(page)).toBe('#wellness-booking/widget-business/demo/services');

  await page.reload();
  await heading(page, 'Choose your services').waitFor();
  await page.goBack();
  await page.goBack();
  await heading(page, 'Book an appointment').waitFor();
  expect(hashOf(page)).toBe('');
  await page.goForward();
  await heading(page, 'Choose a location').waitFor();
});

test("the host's own hash and state are left alone, and two elements keep their own routes", async () => {
  const markup = `<a href="#faq">FAQ</a>${booking('routing="hash"').repeat(2)}`;
  const page = await openSite(await openServer(), markup);
  const [one, two] = [0, 1].map((place) => page.locator('wellness-booking').nth(place));
  await follow(one, 'Login');
  await follow(two, 'Sign up');
  expect(hashOf(page)).toBe('#wellness-booking-2/widget/signup');
  await page.reload();
  await heading(one, 'Log in or sign up').waitFor();
  await heading(two, 'Sign up').waitFor();
  await page.goBack();
  await heading(two, 'Book an appointment').waitFor();
  await heading(one, 'Log in or sign up').waitFor();

  await page.getByRole('link', { name: 'FAQ' }).click();
  await page.evaluate(() => history.replaceState({ mine: 1 }, ''));
  await follow(one, 'Sign up');
  await heading(one, 'Sign up').waitFor();
  expect(await page.evaluate(() => [location.hash, history.state.mine])).toEqual(['#faq', 1]);
  await page.goBack();
  await heading(one, 'Log in or sign up').waitFor();
});

test('prefill fills the fields and is never stored, and messages reword one element', async () => {
  const page = await openSite(await openServer(), booking() + booking());
  const [one, two] = [0, 1].map((place) => page.locator('wellness-booking').nth(place));
  await one.evaluate((element) => {
    element.prefill = { email: 'pat@example.com', phone: 5, address: { line1: '9 Elm St', zip: '78701' } };
    element.messages = {
      'booking.kind.title': 'Get a drip',
      'shell.rated': '{{rating}} / 5',
      es: { 'booking.kind.title': 'Pida su suero' },
    };
  });
  await heading(one, 'Get a drip').waitFor();
  await one.getByRole('img', { name: /^\d\.\d \/ 5$/ }).waitFor();
  await heading(two, 'Book an appointment').waitFor();
  await one.evaluate((element) => element.setAttribute('lang', 'es'));
  await heading(one, 'Pida su suero').waitFor();
  await one.evaluate((element) => element.removeAttribute('lang'));

  await press(one, /Book a Mobile Service/);
  expect(await one.locator('[name=line1]').inputValue()).toBe('9 Elm St');
  await follow(one, 'Login');
  expect(await one.getByLabel('Email', { exact: true }).inputValue()).toBe('pat@example.com');
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/pat@|Elm/);
});

test('each wrong attribute is named once, with its valid values, and the widget still shows', async () => {
  let errors: string[];
  const wrong = 'theme="night" display="modal" routing="path" lang="de" api="book.example.com"';
  const page = await openSite(await openServer(), booking(wrong), {
    before: (tab) => (errors = consoleErrors(tab)),
  });
  await chooseClinic(page);
  await onElement(page, (element) => element.setAttribute('no-header', ''));
  await button(page, 'Login').waitFor({ state: 'detached' });
  expect(errors.map((error) => error.replace('<wellness-booking>: ', ''))).toEqual([
    'theme="night" is not valid. Use: light, dark, auto.',
    'display="modal" is not valid. Use: inline, popup.',
    'routing="path" is not valid. Use: memory, hash.',
    'lang="de" is not valid. Use: en, es, fr, pt.',
    'api="book.example.com" is not valid. Use: an address that starts with https://, http:// or /.',
  ]);
});

test('every custom property takes effect', async () => {
  const properties = [
    ['accent', 'rgb(1, 2, 3)', '[part~=primary]', 'backgroundColor'],
    ['on-accent', 'rgb(250, 240, 230)', '[part~=primary]', 'color'],
    ['surface', 'rgb(255, 250, 240)', '[part=base]', 'backgroundColor'],
    ['text', 'rgb(40, 0, 0)', 'h2[tabindex]', 'color'],
    ['muted', 'rgb(0, 60, 0)', 'h2[tabindex] + p', 'color'],
    ['border', 'rgb(0, 0, 200)', '[part=base]', 'borderTopColor'],
    ['danger', 'rgb(160, 0, 160)', 'button:text("Please select a service.")', 'color'],
    ['font', 'monospace', 'h2[tabindex]', 'fontFamily'],
    ['radius', '3px', '[part~=primary]', 'borderTopLeftRadius'],
  ];
  const style = properties.map(([name, value]) => `--wellness-${name}: ${value}`).join(';');
  const page = await openSite(await openServer(), booking(`style="${style}"`));
  await chooseClinic(page);
  await heading(page, 'Choose your services').waitFor();
  await press(page, 'Next');
  await page.mouse.move(0, 0);
  for (const [name, value, selector, property] of properties)
    await expect.poll(() => styleOf(page.locator(selector), property), { message: name }).toBe(value);
});

test('every part can be styled', async () => {
  const markup = `${booking()}<wellness-state-picker code="demo-group" display="popup" isolated></wellness-state-picker>
    <wellness-state-picker code="demo-group"></wellness-state-picker>`;
  const page = await openSite(await openServer(), markup, { width: 375 });
  let order = 0;
  async function expectParts(...parts: string[]) {
    for (const part of parts) {
      await page.addStyleTag({ content: `::part(${part}) { z-index: ${++order} }` });
      const selector = part.replace(/(\w+) ?/g, '[part~=$1]');
      expect(await styleOf(page.locator(selector), 'zIndex'), part).toBe(String(order));
    }
  }
  const screens = page.locator('wellness-booking');

  await page.getByRole('radio', { name: /Texas/ }).check();
  await expectParts('base', 'header', 'banner', 'state', 'state selected', 'field', 'input', 'choice');
  await expectParts('launcher', 'popup', 'frame');
  await chooseClinic(screens);
  await screens.getByRole('checkbox', { name: /Myers/ }).check();
  await expectParts('service', 'service selected', 'summary', 'button', 'primary');
  await press(screens, 'Next');
  await screens.locator('[part~=provider]').first().waitFor();
  await expectParts('provider', 'provider selected');
  await chooseTime(screens);
  await press(screens, 'Back');
  await screens.locator('[part="time selected"]').waitFor();
  await expectParts('day', 'day selected', 'time', 'time selected');
  await press(screens, 'Menu');
  await expectParts('dialog');
});

test('every tag shows as a pop-up and isolated, and follows a change of either', async () => {
  const tags = [
    ['booking', 'code="demo"', 'Book an appointment'],
    ['appointments', 'code="demo"', /^Log ?in/],
    ['consultation', 'code="demo"', /virtual/i],
    ['form', 'code="demo" form="medicalConsent"', /medical/i],
    ['state-picker', 'code="demo-group"', 'Choose your state'],
    ['rsvp', 'code="demo.expired"', /link|code/i],
  ];
  const markup = tags.map(([tag, given]) => `<wellness-${tag} ${given} display="popup"></wellness-${tag}>`);
  const page = await openSite(await openServer(), markup.join(''));
  for (const [tag, , title] of tags) {
    const element = page.locator(`wellness-${tag}`);
    await element.locator('[part=launcher]').click();
    await heading(element, title).first().waitFor();
    // A move takes a dialog out of the top layer.
    await element.evaluate((node) => node.parentElement.append(node));
    await element.locator('dialog:modal').waitFor();
    await element.evaluate((node) => Object.assign(node, { display: 'inline', isolated: true }));
    await heading(inFrame(element), title).first().waitFor();
    await element.evaluate((node) => node.remove());
  }
});
