import type { Appearance, Stripe, StripeElementLocale } from '@stripe/stripe-js';
import type { CardFrameLook } from '../contract/card-frame';
import type { Language } from '../domain/language';
import { loadScript } from './load-script';

export interface StripeSettings {
  publishableKey: string;
  currency: string;
}

/** Stripe does not allow it to be served from anywhere else. */
const SCRIPT = 'https://js.stripe.com/endive/stripe.js';

export const locales = { en: 'en', es: 'es-419', fr: 'fr', pt: 'pt-BR' } satisfies Record<
  Language,
  StripeElementLocale
>;

/** Undefined if the script did not arrive. Asking again fetches it again. */
export async function openStripe(
  { publishableKey }: StripeSettings,
  language: Language,
): Promise<Stripe | undefined> {
  if (!window.Stripe) await loadScript(SCRIPT);
  return window.Stripe?.(publishableKey, { locale: locales[language] });
}

/** Has Stripe draw the bank's challenge over this frame, and says whether the client passed it. */
export async function runChallenge(settings: StripeSettings, language: Language, clientSecret: string) {
  const stripe = await openStripe(settings, language);
  const result = await stripe?.handleNextAction({ clientSecret }).catch(() => undefined);
  return Boolean(result && !result.error);
}

/** Stripe reads only plain colors, and a theme's may be mixed, or differ by color scheme. */
function plain(color: string): string {
  const probe = document.head.appendChild(document.createElement('meta'));
  probe.style.color = color;
  const computed = getComputedStyle(probe).color;
  probe.remove();
  const pen = computed.startsWith('rgb(') ? null : document.createElement('canvas').getContext('2d');
  if (!pen) return computed;
  pen.fillStyle = computed;
  pen.fillRect(0, 0, 1, 1);
  return `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join(', ')})`;
}

/** Makes Stripe's fields look like our own. */
export function appearanceOf(look: CardFrameLook): Appearance {
  const [accent, muted] = [plain(look.accent), plain(look.muted)];
  return {
    theme: 'stripe',
    variables: {
      colorPrimary: accent,
      colorBackground: plain(look.surface),
      colorText: plain(look.text),
      colorTextSecondary: muted,
      colorTextPlaceholder: muted,
      colorDanger: plain(look.danger),
      fontFamily: look.font,
      fontSizeBase: '16px',
      borderRadius: look.radius,
    },
    rules: {
      '.Label': { fontSize: '14px', fontWeight: '500' },
      '.Input': { borderColor: plain(look.border), boxShadow: 'none' },
      '.Input:focus': { borderColor: accent, boxShadow: `0 0 0 1px ${accent}` },
    },
  };
}
