import type { Answers } from '../../../domain/forms/answers';

export interface SampleVisit {
  name: string;
  providerId: string;
  services: string[];
  /** Days from today, and the hour at or after which it starts. */
  day: number;
  hour: number;
  /** A street in 78704, for a call-out. */
  street?: string;
  /** Left out, it is paid for by a good card. */
  pays?: 'atVisit' | 'never' | 'withBadCard';
  forms?: Record<string, Answers>;
  /** An infusion note, which its provider has signed. */
  note?: Answers;
}

const no = { yes: false };
const notExpecting = { pregnant: no, breastfeeding: no };
const infusionConsent = { ...notExpecting, chemotherapy: no, consent: true };
const toradol = {
  ...notExpecting,
  drugAllergy: no,
  dailyNsaids: no,
  recentNsaids: no,
  hadDose: no,
  history: { chosen: ['asthma'] },
  interactions: { chosen: ['none'] },
  consent: true,
};

const infusionNote = {
  systolic: 118,
  diastolic: 76,
  pulse: 68,
  lineSite: 'Left forearm, 22 gauge',
  duration: 45,
  product1: 'Normal saline',
  amount1: 1000,
  unit1: 'mL',
  lot1: 'DEMO-0417',
  expiry1: '2099-12-31',
  reaction: no,
  plan: 'A fictional note, for the demo. Prefers the left arm, and a blanket.',
};

const [maya, daniel, priya, elena] = ['maya-okafor', 'daniel-reyes', 'priya-raman', 'elena-sokolova'];

function visit(
  day: number,
  hour: number,
  providerId: string,
  name: string,
  ...services: string[]
): SampleVisit {
  return { day, hour, providerId, name, services };
}

/** Everyone here is fictional. Tomorrow is left nearly free, for trying the widget. */
export const sampleVisits: SampleVisit[] = [
  { ...visit(-1, 11, maya, 'Owen Castillo', 'hydration'), pays: 'never' },
  visit(-1, 14, elena, 'Bianca Moreau', 'immune-support'),
  visit(0, 9, maya, 'Harper Lindqvist', 'myers-cocktail', 'glutathione'),
  { ...visit(0, 11, maya, 'Theo Abara', 'athletic-recovery'), forms: { infusionConsent } },
  { ...visit(0, 14, maya, 'Lucía Ferrer', 'immune-support'), pays: 'atVisit' },
  visit(0, 9, daniel, 'Miles Okonkwo', 'hydration', 'b12-shot'),
  { ...visit(0, 15, daniel, 'Nora Whitfield', 'myers-cocktail'), street: '1400 Sample Oak Drive' },
  { ...visit(0, 10, priya, 'Gordon Pell', 'annual-checkup'), pays: 'atVisit' },
  { ...visit(0, 11, priya, 'Imani Voss', 'athletic-recovery'), forms: { infusionConsent } },
  visit(0, 14, priya, 'Ken Hayashi', 'wellness-panel'),
  visit(0, 12, elena, 'Dalia Haddad', 'hydration', 'extra-fluids'),
  { ...visit(0, 16, elena, 'Ruth Kessler', 'vitamin-d-shot'), pays: 'atVisit' },
  { ...visit(1, 15, elena, 'Felix Marchetti', 'hydration', 'toradol'), forms: { toradol } },
  { ...visit(2, 16, elena, 'Paige Sorensen', 'myers-cocktail'), pays: 'withBadCard' },
  { ...visit(-3, 11, priya, 'Imani Voss', 'hydration'), note: infusionNote },
];
