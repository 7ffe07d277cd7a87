import type { Payout } from '../../../contract/commission-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import type { Rate } from '../../../domain/commission';
import type { Language } from '../../../domain/language';
import type { Json } from '../json';

/** Who earns, by their key in the business file. A doctor is a provider. */
export type Payee = `${'affiliate' | 'provider'} ${string}`;

/** One payee's stake in a booking, consultation or program. It is covered by the client's lock. */
export interface ShareRow {
  subjectId: string;
  payee: Payee;
  /** As it stood when the stake was taken. Null earns nothing, whatever the business file says later. */
  rate: Json<Rate> | null;
  /** The sums of its entries. */
  revenue: number;
  commission: number;
}

/** A change in a share. Entries are only ever added, so a refund leaves the past as it was reported. */
export interface EntryRow {
  id: string;
  payee: Payee;
  businessId: string;
  currency: string;
  /** At the business. */
  date: string;
  kind: 'visit' | 'consultation' | 'program';
  reference: string;
  /** 1 for a share's first money, −1 when all of it has gone back, and otherwise 0. */
  sales: number;
  revenue: number;
  commission: number;
}

export interface PayoutRow extends Omit<Payout, 'businessName'> {
  payee: Payee;
  businessId: string;
  currency: Business['currency'];
  idempotencyKey: string;
  /** Kept here, since the business file may stop listing the payee. */
  name: string;
  email: string;
  language: Language;
}

export interface CommissionTables {
  commissionShares: ShareRow;
  commissionEntries: EntryRow;
  payouts: PayoutRow;
}
