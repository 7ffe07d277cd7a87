import type { Generated } from 'kysely';
import type { CountedStep } from '../../../contract/sources';
import type { LedgerAccount } from '../../../domain/accounts';
import type { LocalizedText } from '../../../domain/language';
import type { Json } from '../json';

/** A change in what a sale's money was for. Rows are only added, so the past stays as it was reported. */
export interface SaleEntryRow {
  saleId: string;
  businessId: string;
  /** At the business. */
  date: string;
  account: LedgerAccount;
  /** The key of what was sold, or the balance that was used. Each of these is empty where there is none. */
  item: string;
  name: Json<LocalizedText>;
  providerId: string;
  providerName: string;
  placeId: string;
  placeName: string;
  isTaxed: 0 | 1;
  count: number;
  /** After discounts, and before refunds. */
  amount: number;
  refunded: number;
}

/** What `office/reports` notes on a gift card or a package, so as not to read it once it is over. */
export interface BalanceMarks {
  /** The date of its latest entry. */
  movedOn: Generated<string | null>;
  /** Whether that left nothing on it. */
  isSpent: Generated<0 | 1>;
}

export interface ReportTables {
  saleEntries: SaleEntryRow;
  /** How many visitors reached a step of booking on one of the business's dates. */
  stepCounts: { businessId: string; date: string; step: CountedStep; visitors: number };
  /** Sales from before there were entries, whose past has yet to be written. */
  uncountedSales: { id: string; businessId: string };
}
