import type { Kysely } from 'kysely';
import type { SandboxCard } from '../../../../contract/sandbox-card';
import { DAY } from '../../../../domain/time';
import type { CardBrand, DeclineReason, TransactionState } from './gateway';

const SETTLES_AFTER = DAY;
const LAPSES_AFTER = 30 * DAY;

export interface Entry {
  id: string;
  invoice: string;
  kind: 'authorization' | 'charge' | 'refund';
  /** Settling and lapsing are never written down: `stateOf` reads them off the clock. */
  state: 'authorized' | 'captured' | 'voided' | 'declined';
  reason: DeclineReason | null;
  /** What is held or, after a capture, what was taken. */
  amount: number;
  /** The card's id or, for a refund, the id of the transaction that it sends back. */
  source: string;
  /** When it entered its state. */
  since: number;
}

export type Ledger = Kysely<{
  sandbox_tokens: { nonce: string };
  sandbox_cards: {
    id: string;
    customer: string;
    brand: CardBrand;
    ending: string;
    fingerprint: string;
    expiry: string;
    behavior: SandboxCard['behavior'];
  };
  sandbox_transactions: Entry;
}>;

export function stateOf({ state, since }: Entry, now: number): TransactionState {
  if (state === 'authorized' && now - since >= LAPSES_AFTER) return 'lapsed';
  if (state === 'captured' && now - since >= SETTLES_AFTER) return 'settled';
  return state;
}

/** These are no part of the migrations, since a real clinic's database has no sandbox. */
export async function createLedger({ schema }: Ledger): Promise<void> {
  await schema
    .createTable('sandbox_tokens')
    .ifNotExists()
    .addColumn('nonce', 'text', (column) => column.primaryKey())
    .execute();
  await schema
    .createTable('sandbox_cards')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('customer', 'text', (column) => column.notNull())
    .addColumn('brand', 'text', (column) => column.notNull())
    .addColumn('ending', 'text', (column) => column.notNull())
    .addColumn('fingerprint', 'text', (column) => column.notNull())
    .addColumn('expiry', 'text', (column) => column.notNull())
    .addColumn('behavior', 'text', (column) => column.notNull())
    .addUniqueConstraint('sandbox_cards_once', ['customer', 'ending', 'fingerprint'])
    .execute();
  await schema
    .createTable('sandbox_transactions')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('invoice', 'text', (column) => column.notNull().unique())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('reason', 'text')
    .addColumn('amount', 'integer', (column) => column.notNull())
    .addColumn('source', 'text', (column) => column.notNull())
    .addColumn('since', 'bigint', (column) => column.notNull())
    .execute();
}
