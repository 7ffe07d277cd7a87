import type { Ledger, Price, SaleKindName } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import type { Goal, Step } from '../../../domain/payment-steps';
import type { Work } from '../../platform/context/context';
import type { Earning, SaleHeading } from '../../platform/context/events';
import type { AttemptRow, SaleRow } from '../../platform/db/sale-tables';
import { refuse } from '../../platform/refusal';
import { isGone } from '../clients/clients';
import { insertRows, readRow, updateRows } from '../rows/rows';
import type { Receipt } from './receipt';

/** One thing that a client pays for. Its prices stay with its offering, which gives them as `Terms`. */
export interface Sale extends Pick<SaleRow, 'id' | 'kind' | 'clientId'> {
  business: Business;
}

/** What an offering says of its sale as things stand. */
export interface Terms extends Omit<Goal, 'collect'> {
  price: Price;
  about: SaleHeading;
  /** Something can still happen to it that moves money. */
  isOpen: boolean;
  /** Its card was declined with the client away, and nobody has mended that. */
  needsCard: boolean;
  /** While it `needsCard`: has the same card tried again, as when the client comes to answer their bank. */
  tryAgain?: (() => Promise<unknown>) | undefined;
  /** The time to look again, if this step must not be taken yet. */
  postpone?(step: Step): Promise<number | null>;
  /** What follows once the money is as it should be. */
  onSettled?: (() => Promise<unknown>) | undefined;
  /** Who earns from the money that has been taken. */
  earnings(taken: number): Earning[];
}

/** All that differs between kinds of sale. Whatever takes a `Work` runs with the client locked. */
export interface SaleKind {
  termsOf(work: Work, sale: Sale, ledger: Ledger & { attempts: AttemptRow[] }): Promise<Terms>;
  onAnswer(work: Work, sale: Sale, attempt: AttemptRow): Promise<void>;
  /** Does what the date calls for, and queues a look at the next date that matters. It is safe to repeat. */
  keepTime?(work: Work, sale: Sale): Promise<void>;
  receiptOf(work: Work, sale: Sale, attempts: AttemptRow[]): Promise<Receipt>;
  /** For what is paid for ahead: how much of its price has been used up, and so cannot be refunded. */
  spentOf?(work: Work, sale: Sale): Promise<number>;
  /** The codes to lock, so that no more of it is spent meanwhile. */
  codesOf?(work: Work, sale: Sale): Promise<string[]>;
}

declare module '../../platform/context/context' {
  interface Wiring {
    saleKinds: Record<SaleKindName, SaleKind>;
  }
}

/** Gives the function that makes a sale of this kind from its offering's row. */
export const saleMaker =
  (kind: SaleKindName) =>
  (business: Business, { id, clientId }: Pick<Sale, 'id' | 'clientId'>): Sale => ({
    id,
    clientId,
    business,
    kind,
  });

export const kindOfSale = ({ wiring }: Work, { kind }: Sale): SaleKind => wiring.saleKinds[kind];

export async function addSale({ db }: Work, { business, ...sale }: Sale): Promise<void> {
  // The request was let in before it waited for the client's lock.
  if (await isGone({ db }, sale.clientId)) refuse('request.notFound');
  const blank = { forgiven: 0, announced: 0, troubleAt: null, isPaused: 0 } as const;
  await insertRows(db, 'sales', { ...sale, ...blank, businessId: business.code });
}

export const readSale = ({ db }: Work, id: string): Promise<SaleRow> => readRow(db, 'sales', { id });

export async function updateSale({ db }: Work, id: string, changes: Partial<SaleRow>): Promise<void> {
  await updateRows(db, 'sales', { id }, changes);
}

/** One of this business's and, for a client, one of their own. */
export async function findSale(
  { db, business, client }: Work & { business: Business; client?: { id: string } },
  id: string,
): Promise<Sale> {
  const found = await db
    .selectFrom('sales')
    .select(['id', 'kind', 'clientId'])
    .where((eb) => eb.and({ id, businessId: business.code, ...(client && { clientId: client.id }) }))
    .executeTakeFirst();
  return { ...(found ?? refuse('request.notFound')), business };
}
