import { cards } from './cards';

/** Runs in the card frame. Like Stripe.js, it draws in frames on Stripe's origins and calls its API, so the policy is tried. */
function install() {
  const api = async (path, body) =>
    (await fetch(`https://api.stripe.com/${path}`, { method: 'POST', body: JSON.stringify(body) })).json();

  function addFrame(parent, title, src, css) {
    const frame = Object.assign(document.createElement('iframe'), { title, src });
    frame.style.cssText = `display: block; width: 100%; border: 0; ${css}`;
    return parent.appendChild(frame);
  }

  const hear = (frame, listener) =>
    addEventListener('message', ({ source, data }) => source === frame.contentWindow && listener(data));

  function elements(options) {
    const group = {
      card: undefined,
      update: (changes) => Object.assign(options, changes),
      submit: async () => (group.card ? {} : { error: { type: 'validation_error' } }),
      create(kind, own) {
        const listeners = {};
        window.stripeElements = { ...window.stripeElements, [kind]: Object.assign(options, own) };
        return {
          on: (name, listener) => Object.assign(listeners, { [name]: listener }),
          mount(box) {
            const frame = addFrame(box, kind, `https://js.stripe.com/${kind}`, 'height: 48px');
            frame.onload = () => listeners.ready({ availablePaymentMethods: { applePay: true } });
            hear(frame, (card) => {
              group.card = card;
              listeners.confirm?.({});
            });
          },
        };
      },
    };
    return group;
  }

  window.Stripe = () => ({
    elements,
    createConfirmationToken: async ({ elements }) => ({
      confirmationToken: await api('token', elements.card),
    }),
    async handleNextAction({ clientSecret }) {
      const frame = addFrame(
        document.body,
        'bank',
        'https://hooks.stripe.com/bank',
        'position: fixed; inset: 0; height: 100%',
      );
      const passes = await new Promise((resolve) => hear(frame, resolve));
      await api('challenge', { clientSecret, passes });
      return passes ? {} : { error: { type: 'invalid_request_error' } };
    },
  });
}

const button = (label, message) =>
  `<button style="height: 44px; width: 100%" onclick="parent.postMessage(${message}, '*')">${label}</button>`;

const pages = {
  '/payment': `<label>Card number <input style="height: 38px" oninput="parent.postMessage({ number: value }, '*')"></label>`,
  '/expressCheckout': button('Apple Pay', "{ wallet: 'apple_pay' }"),
  '/bank': `<p>A fictional bank</p>${button('Complete', true)}${button('Fail', false)}`,
};

/** Answers everything that the page asks of Stripe's hosts, so that nothing reaches them. */
export function serveStripeJs(page, double) {
  return page.context().route(/^https:\/\/[\w.]*stripe\.com\//, (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/endive/stripe.js')
      return route.fulfill({ contentType: 'text/javascript', body: `(${install})()` });
    if (pages[pathname]) {
      const body = `<!doctype html><html lang="en"><title>Stripe</title><body style="margin: 0; background: #fff">${pages[pathname]}`;
      return route.fulfill({ contentType: 'text/html', body });
    }
    const sent = JSON.parse(route.request().postData());
    if (pathname === '/challenge') double.answerChallenge(sent.clientSecret, sent.passes);
    const json = pathname === '/token' ? { id: double.token({ ...cards.visa, ...sent }) } : {};
    return route.fulfill({ json, headers: { 'Access-Control-Allow-Origin': '*' } });
  });
}
