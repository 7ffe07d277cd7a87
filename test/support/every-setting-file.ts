// A fictional clinic whose business file has every key. Each key is changed in the first item that has it, and
// in the order written here. Later items are there to be chosen, or hold keys that exclude those of the first.
import { MEDICAL_CONSENT } from '../../src/domain/forms/standing';
import { clinicFile, drip, facility, nurse } from './server-clinic';

export const secrets = {
  GATEWAY_KEY: 'fictional',
  SIGNING_SECRET: `whsec_${btoa('a'.repeat(32))}`,
  CALENDAR_URL: 'https://calendar.invalid/ana.ics',
};

const day = '2027-12-15';
const address = { ...facility.address, line2: 'Suite 1' };
const cancellation = { freeHours: 24, feePercent: 50 };
const forms = [{ form: 'toradol', validDays: 30 }];
const named = (key, more = {}) => ({ key, name: `The ${key}`, ...more });
const described = (key, more) => named(key, { description: `About the ${key}`, ...more });
const brand = { tagline: 'Feel well', description: 'Fictional', color: '#17c191', logo: 'logo.svg', address };
const commission = (rate) => ({ visits: rate, consultations: rate, programs: rate });

const ask = (id, kind, more = {}) => ({ id, kind, label: `Your ${id}`, ...more });
const options = [{ id: 'tea', label: 'Tea' }];
const afterYes = { question: 'consent', is: 'yes' };
const withinLimits = { question: 'start', withinDays: 900, atLeast: 1, atMost: 5, below: 9 };
const questions = [
  ask('consent', 'yesNo', { hint: 'Take your time', optional: false }),
  ask('allergy', 'yesNo', { details: 'To what?' }),
  ask('name', 'text', { format: 'short', prefill: 'name', when: afterYes }),
  ask('drink', 'choice', { options }),
  ask('drinks', 'checklist', { options }),
  ask('start', 'date', { range: 'past' }),
  ask('pause', 'date', { when: withinLimits }),
  ask('end', 'date', { notBefore: 'start' }),
  ask('size', 'bodySize'),
  ask('sleep', 'number', { unit: 'hours', min: 1, max: 12 }),
  ask('promise', 'acknowledgment'),
  ask('fever', 'yesNo'),
];
const sections = [{ id: 'health', heading: 'Health', text: 'Tell us.', questions }];

const own = [
  {
    id: 'sauna',
    title: 'Sauna',
    wizard: false,
    guardian: false,
    minimumAge: 16,
    sections,
    rules: [
      { id: 'agreed', when: afterYes, outcome: 'notEligible', reason: 'Not today.' },
      { id: 'recent', when: withinLimits, outcome: 'advice', reason: 'Go gently.' },
    ],
    staffParts: [{ role: 'witness', sections }],
  },
  // Any other change to a form would raise its version too.
  { id: 'plunge', version: 1, title: 'Plunge', sections },
];

const business = {
  ...brand,
  currency: 'USD',
  status: 'live',
  language: 'en',
  bookingUrl: 'https://www.example.com/book',
  termsUrl: 'https://www.example.com/terms',
  privacyUrl: 'https://www.example.com/privacy',
  customLoginUrl: 'https://www.example.com/login',
  mapsKey: 'fictional',
  signUp: 'short',
  identityCheck: false,
  supportTopics: [named('bill')],
  features: { memberships: true, reviews: true, support: true, waitlist: true },
  scheduling: { intervalMinutes: 15, noticeMinutes: 0, horizonDays: 90, maxUpcoming: 9, reminderHours: 24 },
  holidays: [day],
  requirements: ['I am well today.'],
  payments: {
    gateway: {
      kind: 'authorize-net',
      environment: 'production',
      apiLoginIdEnv: 'GATEWAY_KEY',
      transactionKeyEnv: 'GATEWAY_KEY',
      clientKeyEnv: 'GATEWAY_KEY',
    },
    atVisit: true,
    deposit: { percent: 10 },
    cardOnFile: false,
    tips: false,
    leastRefund: 1,
    hostedCheckouts: [
      described('wallet', { url: 'https://pay.invalid/a', secretEnv: 'SIGNING_SECRET', holdMinutes: 30 }),
    ],
  },
  taxPercent: 5,
  facilities: [
    {
      ...facility,
      address,
      timeZone: 'America/New_York',
      capacity: 4,
      resources: [{ key: 'chair', name: 'Chair', count: 2 }],
      taxPercent: 6,
      holidays: [day],
      cancellation,
    },
  ],
  callOuts: {
    baseZip: '10001',
    radiusMiles: 15,
    zips: ['10001'],
    bands: [{ upToMiles: 20, minutes: 30, fee: 40 }],
  },
  categories: [named('iv'), named('shot')],
  services: [
    {
      ...drip,
      ...described('drip', { photo: 'pictures/vial.svg', addOns: ['zinc'], forms, consultation: 'checkup' }),
      hidden: false,
      priceFrom: false,
      unit: 'bag',
      taxable: false,
      deposit: { percent: 20 },
      coveredByInsurance: false,
      identityCheck: false,
      needs: ['chair'],
      minDaysApart: 7,
    },
    named('fluids', { category: 'iv', duration: 30, price: 99, deposit: { amount: 20 } }),
    ...['iron', 'zinc', 'boost'].map((key) => named(key, { addOn: true, duration: 5, price: 20 })),
  ],
  consultations: [
    described('checkup', {
      duration: 15,
      buffer: 5,
      fee: 40,
      modes: ['video'],
      listed: true,
      doctors: ['ana'],
      forms,
      noticeMinutes: 60,
      reviewHours: 24,
      validDays: 180,
    }),
    named('review', { fee: 20 }),
  ],
  programs: [
    described('course', {
      price: 300,
      serviceFeePercent: 5,
      consultation: 'checkup',
      assessment: 'generalAssessment',
      reassessment: 'programReassessment',
      forms,
      labs: { when: 'before', validDays: 90, places: [named('lab', { address })] },
      doses: ['Dose 1'],
      checkIns: 'none',
      sessions: { service: 'drip', count: 4 },
      deliveryDays: 7,
      refillDays: 21,
      refills: 3,
    }),
  ],
  forms: { own, wording: { [MEDICAL_CONSENT]: { title: 'Our consent' } } },
  providers: [
    nurse('ana', {
      title: 'RN',
      bio: 'Fictional',
      portrait: 'portraits/maya-okafor.svg',
      hidden: false,
      widgetCode: 'ana',
      email: 'ana@example.com',
      outsideCalendarEnv: 'CALENDAR_URL',
      services: ['drip'],
      licenses: [{ state: 'NY', number: 'RN1', expires: day }],
      deaRegistrations: [{ state: 'NY', number: 'AB1234563', expires: day }],
      commission: commission({ percent: 10 }),
      reviews: [{ author: 'Pat', rating: 4, text: 'Kind', date: '2027-01-15' }],
    }),
    nurse('bea', { commission: commission({ amount: 10 }) }),
  ],
  promoCodes: [
    { code: 'FALL', percent: 15, services: ['drip'], from: day, until: day, limit: 9, limitPerClient: 1 },
    { code: 'SAVE', amount: 5 },
    { code: 'SAVE2', amount: 5 },
  ],
  retail: [{ key: 'serum', name: 'Serum', price: 60, taxable: true }],
  giftCards: [{ code: 'GIFT', value: 50, until: day }],
  giftCardSales: { amounts: [25, 75], largest: 300, dailyLimit: 2000 },
  packages: [
    described('six', { hidden: true, price: 900, services: [{ service: 'drip', count: 6 }], validDays: 180 }),
  ],
  plans: [
    described('gold', {
      price: 99,
      cycle: 'month',
      applies: 'first',
      credits: { count: 2, value: 60 },
      cancellation,
    }),
    named('silver', { price: 49, services: [{ service: 'drip', count: 1 }] }),
  ],
  rewardClub: {
    name: 'Club',
    description: 'Perks',
    percent: 5,
    freeIvs: 1,
    periodDays: 365,
    services: ['drip'],
  },
  referrals: { discount: 10, reward: 10 },
  mail: { wording: { 'mail.booked.subject': 'Booked' } },
  texts: {
    twilio: { accountSidEnv: 'GATEWAY_KEY', authTokenEnv: 'GATEWAY_KEY', sender: '+12125550101' },
    quietFrom: 20,
    quietUntil: 8,
    dailyLimit: 500,
  },
  webhooks: [{ url: 'https://hooks.invalid/a', secretEnv: 'SIGNING_SECRET', events: ['booking.created'] }],
};

export const fileWithEverySetting = () => ({
  ...clinicFile(business),
  organization: { code: 'group', name: 'Example Group', phone: '(212) 555-0101', ...brand },
  affiliates: [
    named('gym', { email: 'gym@example.com', promoCode: 'SAVE', commission: { percent: 10 } }),
    named('spa', { commission: { amount: 10 } }),
  ],
});
