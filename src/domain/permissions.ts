export const deskRoles = ['admin', 'doctor', 'provider', 'receptionist'] as const;

export type DeskRole = (typeof deskRoles)[number];

/** An API key is never a clinician. */
export const keyRoles = ['receptionist', 'admin'] as const satisfies DeskRole[];
export type KeyRole = (typeof keyRoles)[number];

/** Who may do what at the desk, in the businesses that they work for. One person can have several roles. */
const holders = {
  /** See the day, bookings, clients and action items. */
  'schedule.read': deskRoles,
  /** Start and complete a visit, mark a no-show, and take payment at the desk. */
  'visits.run': deskRoles,
  /** Take a discount off a bill, or give a price that the menu does not allow. */
  'bills.discount': ['admin', 'doctor', 'receptionist'],
  /** Book, move and cancel, add a client, and correct their details. */
  'bookings.change': ['admin', 'doctor', 'receptionist'],
  /** Set time off and dated hours, and see the calendar feed, as the provider whom they are. */
  'hours.own': deskRoles,
  /** The same for every provider. */
  'hours.any': ['admin', 'receptionist'],
  /** Merge or erase a client, and change the address of an account that is in use. */
  'clients.manage': ['admin'],
  'giftCards.issue': ['admin', 'receptionist'],
  /** Read and close support requests, and hide a review. */
  'support.answer': ['admin', 'receptionist'],
  'payments.refund': ['admin'],
  /** See the commission, and request the payouts, of the provider whom they are. */
  'commission.own': deskRoles,
  'payouts.settle': ['admin'],
  /** See what one recent day took, and its tips. */
  'reports.close': ['admin', 'receptionist'],
  'reports.read': ['admin'],
  /** Read the forms and documents of a booking whose clinician they are, and sign as a witness. */
  'records.read': ['doctor', 'provider'],
  /** Sign a physician's part. They are a clinician of any booking that has one, or a screening flag. */
  'records.countersign': ['doctor'],
  /** Attend, decide and prescribe, on the consultations and programs that are theirs. */
  'consultations.give': ['doctor'],
  'jobs.retry': ['admin'],
  /** Change the settings and the staff, and import. */
  'settings.change': ['admin'],
  'audit.read': ['admin'],
} as const satisfies Record<string, readonly DeskRole[]>;

export type Permission = keyof typeof holders;

export const permissions = Object.keys(holders) as Permission[];

export const may = ({ roles }: { roles: readonly DeskRole[] }, permission: Permission): boolean =>
  holders[permission].some((role) => roles.includes(role));

export const maySetHoursOf = (
  staff: { roles: readonly DeskRole[]; providerId: string | null },
  providerId: string,
): boolean => may(staff, staff.providerId === providerId ? 'hours.own' : 'hours.any');
