import { expect } from 'chai';
import { add, find, loadScript, server, shows, until } from './page.js';

describe('the script', () => {
  it('upgrades markup that came first, keeping the properties that were set on it', async () => {
    const element = add({});
    Object.assign(element, { code: 'demo', serviceId: 'hydration', facilityId: 'south', noHeader: true });
    await loadScript();
    await shows(element, 'Choose a time');
    expect(element.getAttribute('service-id')).to.equal('hydration');
    expect(find(element, '[part=header]')).to.equal(null);
    element.reset();
    await shows(element, 'Book an appointment');
    element.remove();
  });

  it('can be included again', async () => {
    const defined = customElements.get('wellness-booking');
    await loadScript();
    expect(customElements.get('wellness-booking')).to.equal(defined);
    await shows(add({ code: 'demo-group' }, 'wellness-state-picker'), 'Choose your state');
  });

  it('shows a skeleton at once, as tall as the screen that replaces it', async () => {
    const element = add({ code: 'demo' });
    await Promise.resolve();
    expect(find(element, '.wait i')).not.to.equal(null);
    const { offsetHeight } = element;
    await shows(element, 'Book an appointment');
    expect(element.offsetHeight).to.equal(offsetHeight);
  });

  it('carries out a method that is called before the app has arrived', async () => {
    const element = add({ code: 'demo' });
    element.navigate('/widget/signup');
    await shows(element, 'Sign up');
  });

  it('uses the server that `api` names', async () => {
    const element = add({ code: 'demo', api: `${location.origin}/nothing/` });
    await shows(element, 'This could not be loaded');
    element.api = `${server}/`;
    await until(() => find(element, '[part=banner]'));
  });

  it('leaves no style or cookie on the page', () => {
    expect([document.styleSheets.length, document.adoptedStyleSheets.length, document.cookie]).to.eql([
      0,
      0,
      '',
    ]);
  });
});
