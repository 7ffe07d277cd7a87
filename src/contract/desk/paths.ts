const booking = (id: string) => `/desk/bookings/${id}`;
const client = (id: string) => `/desk/clients/${id}`;

export type SettingsPage =
  | 'clinic'
  | 'website'
  | 'places'
  | 'providers'
  | 'policies'
  | 'forms'
  | 'services'
  | 'virtual-care'
  | 'offers'
  | 'payments'
  | 'affiliates'
  | 'staff'
  | 'mail'
  | 'texts'
  | 'webhooks'
  | 'api-keys'
  | 'businesses'
  | 'import'
  | 'history'
  | 'check';

/** The setup guide's, in order. */
export const setupSteps = [
  'clinic',
  'look',
  'place',
  'services',
  'providers',
  'staff',
  'website',
  'ready',
] as const;
export type SetupStep = (typeof setupSteps)[number];

export const deskPaths = {
  day: '/desk',
  /** The same on a date, or with a visit open beside it. */
  calendar: (date?: string, visit?: string) =>
    `/desk?${new URLSearchParams({ ...(date && { date }), ...(visit && { visit }) })}`.replace(/\?$/, ''),
  invitation: '/desk/invitation',
  recoveryCodes: '/desk/recovery-codes',
  setup: (step: SetupStep) => `/desk/setup/${step}`,
  search: '/desk/search',
  newBooking: '/desk/book',
  actionItems: '/desk/action-items',
  hours: '/desk/hours',
  hoursOf: (providerId: string) => `/desk/hours?provider=${providerId}`,
  waitlist: '/desk/waitlist',
  offerTime: (id: string) => `/desk/waitlist/${id}`,
  giftCards: '/desk/gift-cards',
  commission: '/desk/commission',
  payouts: '/desk/payouts',
  reports: '/desk/reports',
  support: '/desk/support',
  allSettings: '/desk/settings',
  settings: (page: SettingsPage) => `/desk/settings/${page}`,
  audit: '/desk/audit',
  consultations: '/desk/consultations',
  consultation: (id: string) => `/desk/consultations/${id}`,
  video: (id: string) => `/desk/consultations/${id}/video`,
  programs: '/desk/programs',
  program: (id: string) => `/desk/programs/${id}`,
  booking,
  checkOut: (id: string) => `${booking(id)}/check-out`,
  /** The same, with a Back that leads to the calendar. */
  checkOutFromDay: (id: string) => `${booking(id)}/check-out?from=day`,
  move: (id: string) => `${booking(id)}/move`,
  series: (id: string, act: string) => `${booking(id)}/series/${act}`,
  record: (id: string, recordId: string) => `${booking(id)}/forms/${recordId}`,
  document: (id: string, documentId: string) => `${booking(id)}/documents/${documentId}`,
  treatmentNote: (id: string, noteId: string) => `${booking(id)}/notes/${noteId}`,
  screening: (recordId: string) => `/desk/screenings/${recordId}`,
  clients: '/desk/clients',
  client,
  mergeClient: (id: string) => `${client(id)}/merge`,
  eraseClient: (id: string) => `${client(id)}/erase`,
  bookFor: (id: string) => `${client(id)}/book`,
};
