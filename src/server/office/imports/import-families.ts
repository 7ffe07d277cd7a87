import { fullName } from '../../clinic/clients/clients';
import type { Context } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { ImportedClient } from './client-row';
import { birthDateIn, type Child, isMinor } from './households';
import { accountsOf, handOver, hasDependent, isSamePerson, isUnused, storeDependent } from './store-children';

type Listed = ImportedClient & { line: number };

interface Run {
  today: string;
  dryRun: boolean | undefined;
  children: Child[];
  note(line: number, text: string): void;
  leaveOut(line: number, reason: string): void;
}

/** Puts the adults and the children of shared addresses in their places, whichever was imported first. */
export function importFamilies(context: Context, { today, dryRun, children, note, leaveOut }: Run) {
  /** Whom each address with children belongs to once the adults are in. A dry run cannot ask the database. */
  const holders = new Map<string, Pick<ImportedClient, 'firstName' | 'lastName' | 'details'> | undefined>(
    children.map(({ email }) => [email, undefined]),
  );

  /**
   * An earlier import may have given an adult's address to their child. Call it before storing each batch. It returns
   * how many accounts it handed over.
   */
  async function placeAdults(clients: Listed[]): Promise<number> {
    let count = 0;
    const accounts = await accountsOf(context, clients);
    for (const { line, ...client } of clients) {
      const account = accounts.get(client.email);
      const hasChildren = holders.has(client.email);
      if (hasChildren) holders.set(client.email, account ?? client);
      const [born, holderBorn] = [birthDateIn(client.details), account && birthDateIn(account.details)];
      const isAdult = born ? !isMinor(born, today) : hasChildren;
      if (!account || !holderBorn || !isMinor(holderBorn, today) || !isAdult || isSamePerson(account, client))
        continue;

      const isTheirs = await inTransaction(context, { client: account.id }, async (work) => {
        if (!(await isUnused(work, account.id))) return false;
        if (!dryRun) await handOver(work, account, client, holderBorn);
        return true;
      });
      if (isTheirs) {
        count += 1;
        note(line, `Takes over the account of ${fullName(account)}, who becomes a dependent.`);
        if (hasChildren) holders.set(client.email, client);
      } else
        leaveOut(line, `Its email address is that of ${fullName(account)}, a child whose account is in use.`);
    }
    return count;
  }

  /** Returns how many became dependents. */
  async function placeChildren(): Promise<number> {
    let count = 0;
    for (const child of children) {
      const holder = holders.get(child.email);
      if (!holder || isSamePerson(holder, child)) continue;
      if (isMinor(birthDateIn(holder.details), today)) {
        leaveOut(child.line, 'Another child has the same email address. Add a row for their parent.');
        continue;
      }
      const account = (await accountsOf(context, [child])).get(child.email);
      await inTransaction(context, account ? { client: account.id } : {}, async (work) => {
        if (account && (await hasDependent(work, account, child))) return;
        if (account && !dryRun) await storeDependent(work, account.id, child);
        count += 1;
      });
    }
    return count;
  }

  return { placeAdults, placeChildren };
}
