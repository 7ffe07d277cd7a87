import { expect } from 'chai';
import { add, cleanUp, find, goToServices, loadScript, open, press, shows, titleOf, until } from './page.js';

describe('an element', () => {
  before(loadScript);
  afterEach(cleanUp);

  it('is mounted and removed five times, and is ready once each time', async () => {
    const element = document.createElement('wellness-booking');
    element.code = 'demo';
    let readied = 0;
    element.addEventListener('wellness-ready', () => readied++);
    for (let round = 1; round <= 5; round++) {
      document.body.append(element);
      await until(() => readied === round);
      element.remove();
      await until(() => element.shadowRoot.childElementCount === 0);
    }
    expect(readied).to.equal(5);
  });

  it('keeps its screen, and what was typed, when it is moved', async () => {
    const element = await open();
    element.navigate('/widget/login');
    const email = await until(() => find(element, '[name=email]'));
    email.value = 'half@typed';

    document.body.appendChild(document.createElement('section')).append(element);
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(find(element, '[name=email]').value).to.equal('half@typed');
    expect(getComputedStyle(find(element, '[part=banner]')).backgroundColor).to.equal('rgb(23, 193, 145)');
  });

  it('stops its requests when it is removed', async () => {
    const element = await open();
    await goToServices(element);
    await press(element, 'Pure Hydration');
    const { fetch } = window;
    const signals = [];
    // The count of steps is meant to outlive the element, and the page too.
    window.fetch = (request, options) =>
      options?.keepalive ? fetch(request, options) : new Promise(() => signals.push(request.signal));
    try {
      await press(element, 'Next');
      await until(() => signals.length > 0);
      element.remove();
      await until(() => signals.every(({ aborted }) => aborted));
    } finally {
      window.fetch = fetch;
    }
  });

  it('shares its draft with another of the same code, and with no other', async () => {
    const [first, twin, other] = [await open(), await open(), await open({ code: 'demo-ny' })];
    await goToServices(first);
    await press(first, 'Pure Hydration');
    await until(() => find(twin, '[part=summary]')?.textContent.includes('Pure Hydration'));
    expect(titleOf(twin)).to.equal('Book an appointment');
    expect(find(other, '[part=summary]')).to.equal(null);
    expect(Object.keys(JSON.parse(localStorage.getItem('wellness:demo')).state).sort()).to.eql([
      'changedAt',
      'draft',
    ]);
  });

  it('shares its sign-in, which signOut() ends for all', async () => {
    const booking = await open();
    const appointments = add({ code: 'demo' }, 'wellness-appointments');
    (await until(() => find(appointments, '[name=email]'))).value = 'client@example.com';
    await press(appointments, 'Log in with a password');
    find(appointments, '[name=password]').value = 'wellness-demo';
    await until(() => !find(appointments, '[aria-busy=true]'));
    find(appointments, '[part~=primary]').click();
    await shows(appointments, 'My appointments');
    expect(find(booking, 'nav').textContent).to.contain('Logout');

    booking.signOut();
    await shows(appointments, 'Log in or sign up');
    expect(JSON.stringify(sessionStorage)).not.to.contain('token');
  });

  it('follows `lang`, `theme` and `code` in mid-flow', async () => {
    const element = await open();
    await goToServices(element);
    await press(element, 'Pure Hydration');

    element.lang = 'fr';
    await until(() =>
      find(element, '[part~=service][part~=selected]')?.textContent.includes('Hydratation pure'),
    );
    element.removeAttribute('lang');
    await shows(element, 'Choose your services');

    const surface = () => getComputedStyle(find(element, '[part=base]')).backgroundColor;
    element.theme = 'dark';
    await until(() => surface() === 'rgb(21, 24, 28)');
    element.theme = null;
    await until(() => surface() === 'rgb(255, 255, 255)');

    element.code = 'demo-ny';
    await until(() => find(element, '[part=banner]')?.textContent.includes('New York'));
    expect(find(element, '[part~=selected]')).to.equal(null);
    element.code = 'demo';
    await until(() => find(element, '[part=summary]')?.textContent.includes('Pure Hydration'));
  });

  it('opens the program that `service-id` names, at first or later', async () => {
    const element = add({ code: 'demo', 'service-id': 'weight-loss' });
    await shows(element, 'Weight-Loss Program');
    element.serviceId = null;
    element.reset();
    await shows(element, 'Book an appointment');
    element.navigate('/widget/signup');
    await shows(element, 'Sign up');
    element.serviceId = 'weight-loss';
    await shows(element, 'Weight-Loss Program');
  });

  it('stores nothing for an element that has no code', async () => {
    await shows(add({}), 'No business is set');
    await cleanUp();
    expect(localStorage.getItem('wellness:')).to.equal(null);
  });

  it('lets `service-id` beat a saved draft', async () => {
    const element = await open();
    await goToServices(element);
    await press(element, 'Pure Hydration');
    element.serviceId = 'b12-shot';
    await shows(element, 'Choose a time');
    const { textContent } = await until(() => find(element, '[part=summary]'));
    expect(textContent).to.contain('Vitamin B12 Shot').and.not.to.contain('Pure Hydration');
  });

  it("takes the host's colors, font and radius, and offers its parts", async () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      wellness-booking { --wellness-accent: navy; --wellness-radius: 3px; --wellness-font: serif }
      wellness-booking::part(service selected) { outline: 5px solid }`);
    const element = await open();
    await goToServices(element);
    await press(element, 'Pure Hydration');
    document.adoptedStyleSheets = [sheet];
    try {
      const button = getComputedStyle(find(element, '[part~=primary]'));
      await until(() => button.color === 'rgb(255, 255, 255)');
      expect(button).to.include({
        backgroundColor: 'rgb(0, 0, 128)',
        borderRadius: '3px',
        fontFamily: 'serif',
      });
      expect(getComputedStyle(find(element, '[part~=selected]')).outlineWidth).to.equal('5px');
    } finally {
      document.adoptedStyleSheets = [];
    }
  });
});
