import { addToList, statusAt } from '../../clinic/clients/client-lists';
import { fullName } from '../../clinic/clients/clients';
import { type Context, inTransaction } from '../../platform/context/context';
import { storeExtras } from './client-extras';
import type { ClientField, ImportedClient, ListedRow } from './client-row';
import { birthDateIn, type Child, isMinor } from './households';
import type { ImportJob } from './importer';
import type { Placing } from './place-clients';
import { accountsOf, handOver, hasDependent, isSamePerson, isUnused, storeDependent } from './store-children';

interface Run extends Placing {
  today: string;
  children: Child[];
}

/** Puts the adults and the children of shared addresses in their places, whichever was imported first. */
export function importFamilies(
  context: Context,
  { dryRun, note }: ImportJob<ClientField>,
  { today, children, businessIds, seesAll }: Run,
) {
  /** Whom each address with children belongs to once the adults are in. A dry run cannot ask the database. */
  const holders = new Map<string, ImportedClient | undefined>(
    children.map(({ email }) => [email, undefined]),
  );
  const childLines = new Set(children.map(({ line }) => line));
  const isInReach = async (clientId: string) =>
    seesAll || !!(await statusAt(context, businessIds[0] ?? '', clientId));

  /**
   * An earlier import may have given an adult's address to their child. Call it before storing each batch. It returns
   * those who were handed such an account, and the others, less the children of an account that is there already.
   */
  async function placeAdults(clients: ListedRow[]) {
    const [handed, others]: [(ListedRow & { id: string })[], ListedRow[]] = [[], []];
    const accounts = await accountsOf(context, clients);
    for (const client of clients) {
      const found = accounts.get(client.email);
      const account = found?.firstName ? found : undefined;
      const hasChildren = holders.has(client.email);
      if (hasChildren) holders.set(client.email, account ?? client);
      const isAnother = account && !isSamePerson(account, client);
      if (isAnother && childLines.has(client.line)) continue;

      const [born, holderBorn] = [birthDateIn(client.details), account && birthDateIn(account.details)];
      const isAdult = born ? !isMinor(born, today) : hasChildren;
      const isHanded =
        isAnother &&
        holderBorn &&
        isMinor(holderBorn, today) &&
        isAdult &&
        (await isInReach(account.id)) &&
        (await inTransaction(context, { client: account.id }, async (work) => {
          if (!(await isUnused(work, account.id))) return false;
          if (!dryRun) await handOver(work, account, client, holderBorn);
          return true;
        }));
      if (!isHanded) {
        others.push(client);
        continue;
      }
      handed.push({ ...client, id: account.id });
      note({ code: 'takesOver', line: client.line, values: { name: fullName(account) } });
      if (hasChildren) holders.set(client.email, client);
    }
    return { handed, others };
  }

  /** Counts those who became dependents, and returns those who have no adult to depend on. */
  async function placeChildren() {
    let dependents = 0;
    const alone: Child[] = [];
    for (const child of children) {
      const holder = holders.get(child.email);
      const account = (await accountsOf(context, [child])).get(child.email);
      if (holder && isSamePerson(holder, child)) continue;
      if (
        !holder ||
        isMinor(birthDateIn(holder.details), today) ||
        (account && !dryRun && !(await isInReach(account.id)))
      ) {
        alone.push(child);
        continue;
      }
      const name = fullName(child);
      if (child.isBanned) note({ code: 'dependentBanned', line: child.line, values: { name } });
      await inTransaction(context, account ? { client: account.id } : {}, async (work) => {
        const isKnown = account && (await hasDependent(work, account, child));
        if (!isKnown) dependents += 1;
        if (!account || dryRun) return;
        if (!isKnown) await storeDependent(work, account.id, child);
        for (const businessId of businessIds) await addToList(work, businessId, [account.id]);
        // A dependent has no record of their own, so these go on the parent's, under the child's name.
        const named = (text: string) => text && `${name}: ${text}`;
        await storeExtras(work, businessIds, [
          { id: account.id, note: named(child.note), allergy: named(child.allergy), isBanned: false },
        ]);
      });
    }
    return { dependents, alone };
  }

  return { placeAdults, placeChildren, childLines };
}
