import english from '../../../../../locales/en/desk-history.json';
import type { SettingsPage } from '../../../../contract/desk/paths';
import { fieldLabels } from './field-labels';

const partsByPage = {
  clinic: [
    'code',
    'name',
    'tagline',
    'description',
    'phone',
    'color',
    'logo',
    'email',
    'language',
    'address',
    'state',
    'timeZone',
    'currency',
    'status',
  ],
  website: ['bookingUrl', 'allowedOrigins', 'mapsKey', 'customLoginUrl', 'termsUrl', 'privacyUrl'],
  places: ['facilities', 'callOuts', 'holidays'],
  providers: ['providers'],
  policies: [
    'signUp',
    'identityCheck',
    'supportTopics',
    'features',
    'scheduling',
    'cancellation',
    'requirements',
  ],
  forms: ['forms'],
  mail: ['mail'],
  services: ['categories', 'services', 'retail'],
  'virtual-care': ['consultations', 'programs'],
  offers: [
    'groupDiscount',
    'promoCodes',
    'giftCards',
    'giftCardSales',
    'packages',
    'plans',
    'rewardClub',
    'referrals',
  ],
  payments: ['payments', 'taxPercent'],
  affiliates: ['affiliates'],
  texts: ['texts'],
  webhooks: ['webhooks'],
  businesses: ['organization'],
} satisfies Partial<Record<SettingsPage, string[]>>;

type Page = keyof typeof partsByPage;

/** The page that edits a setting of a business's own, or one that the businesses share. */
export const pageOf = (part: string) =>
  (Object.keys(partsByPage) as Page[]).find((page) => partsByPage[page].includes(part));

/** Where the label of a setting is: among the settings pages' texts, or among the history's own. */
export function labelOf(names: string[]) {
  const name = names.at(-1) ?? '';
  const shared = fieldLabels[names.slice(-2).join('.')] ?? fieldLabels[name];
  if (shared) return { shared };
  return Object.hasOwn(english.labels, name)
    ? { own: `labels.${name as keyof typeof english.labels}` as const }
    : undefined;
}

export const isOwnChoice = (value: string): value is keyof typeof english.choices =>
  Object.hasOwn(english.choices, value);
