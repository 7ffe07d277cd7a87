import type { Stripe, StripeElements } from '@stripe/stripe-js';
import type { CardFrameLook } from '../contract/card-frame';
import type { Language } from '../domain/language';
import type { FieldEvents, Fields } from './own-fields';
import { appearanceOf, locales, openStripe, type StripeSettings } from './stripe-js';
import { type Wording, wordings } from './wording';

/** A wallet's approval runs out quickly, so one that the page has not asked for by then is dropped. */
const APPROVAL_LIFE = 60_000;

/**
 * Stripe offers wallets in a frame of the page's own origin. In another site's page only Safari allows one, and
 * Stripe hides Apple Pay in the browsers that do not.
 */
function walletsIn(origin: string) {
  const isInTopPage = parent === top;
  return {
    applePay: isInTopPage ? 'auto' : 'never',
    googlePay: isInTopPage && origin === location.origin ? 'auto' : 'never',
  } as const;
}

/** Stripe's own fields, which are frames in turn, under the buttons of any wallet that the device has. */
export function stripeFields(settings: StripeSettings, origin: string, on: FieldEvents): Fields {
  const part = (attributes: object) => Object.assign(document.createElement('div'), attributes);
  const [walletBox, cardBox, alert] = [
    part({ id: 'wallets' }),
    part({ id: 'card' }),
    part({ role: 'alert' }),
  ];
  let shown: { language: Language; look: CardFrameLook };
  let fault: keyof Wording['faults'] | { text: string } | undefined;
  let mounted:
    | Promise<{ stripe: Stripe; card: StripeElements; wallet: StripeElements } | undefined>
    | undefined;
  let approved: { token: string; at: number } | undefined;

  const style = () => ({ locale: locales[shown.language], appearance: appearanceOf(shown.look) });

  function showFault(next: typeof fault): null {
    fault = next;
    const text = typeof fault === 'string' ? wordings[shown.language].faults[fault] : fault?.text;
    alert.textContent = text?.replace('{{code}}', 'Stripe') ?? '';
    on.draw();
    return null;
  }

  async function tokenOf(stripe: Stripe, elements: StripeElements): Promise<string | null> {
    const { error: mistake } = await elements.submit();
    const made = mistake ? undefined : await stripe.createConfirmationToken({ elements });
    if (made?.confirmationToken) return made.confirmationToken.id;
    const error = mistake ?? made?.error;
    // Stripe shows these beside their fields.
    if (error?.type === 'validation_error') return null;
    return showFault(error?.type === 'card_error' && error.message ? { text: error.message } : 'failed');
  }

  function mountWallets(stripe: Stripe, wallet: StripeElements): void {
    const paymentMethods = { ...walletsIn(origin), link: 'never' } as const;
    if (paymentMethods.applePay === 'never') return;
    const buttons = wallet.create('expressCheckout', { paymentMethods, buttonHeight: 44 });
    buttons.on('ready', ({ availablePaymentMethods }) => {
      walletBox.classList.toggle('offered', Boolean(availablePaymentMethods));
      on.draw();
    });
    buttons.on('confirm', async ({ paymentFailed }) => {
      const token = await tokenOf(stripe, wallet);
      if (!token) return paymentFailed();
      approved = { token, at: Date.now() };
      on.enter();
    });
    buttons.mount(walletBox);
  }

  async function mount() {
    const stripe = await openStripe(settings, shown.language);
    if (!stripe) return void showFault('notLoaded');
    const newGroup = () =>
      stripe.elements({
        mode: 'setup',
        currency: settings.currency,
        allowedPaymentMethodTypes: ['card'],
        ...style(),
      });
    const [card, wallet] = [newGroup(), newGroup()];
    // A wallet opens only on a press inside this frame, so it has its own buttons.
    const fields = card.create('payment', {
      wallets: { applePay: 'never', googlePay: 'never', link: 'never' },
    });
    fields.on('loaderror', () => showFault('setUp'));
    fields.on('ready', on.draw);
    fields.on('escape', on.escape);
    fields.mount(cardBox);
    mountWallets(stripe, wallet);
    return { stripe, card, wallet };
  }

  return {
    show(language, look) {
      const isSame = mounted && JSON.stringify(shown) === JSON.stringify({ language, look });
      if (isSame) return;
      shown = { language, look };
      if (!alert.isConnected) document.body.append(walletBox, cardBox, alert);
      void mounted?.then((groups) => {
        for (const group of groups ? [groups.card, groups.wallet] : []) group.update(style());
      });
      mounted ??= mount();
      showFault(fault);
    },

    async tokenize() {
      const fromWallet = approved;
      approved = undefined;
      if (fromWallet && Date.now() - fromWallet.at < APPROVAL_LIFE) return fromWallet.token;
      const groups = await mounted;
      showFault(undefined);
      if (groups) return tokenOf(groups.stripe, groups.card).catch(() => showFault('failed'));
      mounted = mount();
      return null;
    },
  };
}
