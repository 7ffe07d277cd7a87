import { DAY, HOUR, MINUTE } from '../../../domain/time';
import type { Work } from '../context/context';
import { networkOf } from '../network-addresses';
import { refuse } from '../refusal';
import { digestOf } from '../tokens';

const limits = {
  codesToEmail: { most: 5, within: 15 * MINUTE, fromAnywhere: 15 },
  codesGuessed: { most: 10, within: 15 * MINUTE, fromAnywhere: 20 },
  signInsToAccount: { most: 10, within: 15 * MINUTE, fromAnywhere: 100 },
  signInsToDesk: { most: 10, within: 15 * MINUTE, fromAnywhere: 100 },
  signInsFromAddress: { most: 100, within: 15 * MINUTE },
  cardsSaved: { most: 20, within: HOUR },
  cardsRefusedToAccount: { most: 6, within: HOUR },
  cardsRefusedToAddress: { most: 15, within: HOUR },
  cardsRefusedAtBusiness: { most: 50, within: HOUR },
  giftsResent: { most: 10, within: DAY },
  paymentsByLink: { most: 10, within: HOUR },
  ordersWithCodes: { most: 200, within: HOUR },
  formsSubmitted: { most: 200, within: DAY },
  draftsFromAddress: { most: 300, within: DAY },
  callsJoined: { most: 100, within: HOUR },
  payoutsRequested: { most: 30, within: DAY },
  emailChanges: { most: 10, within: HOUR },
  textCodesForClient: { most: 5, within: DAY },
  textCodesToPhone: { most: 3, within: DAY },
  textCodesFromAddress: { most: 20, within: DAY },
  textCodesGuessed: { most: 5, within: HOUR },
  testMails: { most: 20, within: HOUR },
  dataExports: { most: 10, within: DAY },
  photosSaved: { most: 30, within: DAY },
  identityChecks: { most: 10, within: DAY },
  supportFromAddress: { most: 20, within: HOUR },
  supportFromEmail: { most: 10, within: DAY },
  connectionsTried: { most: 30, within: 15 * MINUTE },
  callsByKey: { most: 600, within: MINUTE },
  staffInvited: { most: 100, within: DAY },
  peopleAdded: { most: 30, within: DAY },
  lettersToGuest: { most: 10, within: DAY },
  kilobytesFromVisitor: { most: 20_000, within: DAY },
  kilobytesFromClient: { most: 300_000, within: DAY },
};

type Limit = keyof typeof limits;

const keyOf = (limit: Limit, who: string) => `${limit} ${digestOf(who)}`;

async function add({ db, now }: Work, limit: Limit, who: string, amount: number): Promise<number> {
  await db.deleteFrom('rateLimits').where('resetsAt', '<=', now()).execute();
  const { count } = await db
    .insertInto('rateLimits')
    .values({ key: keyOf(limit, who), count: amount, resetsAt: now() + limits[limit].within })
    .onConflict((clash) =>
      clash.column('key').doUpdateSet((eb) => ({ count: eb('rateLimits.count', '+', amount) })),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  return count;
}

/** Counts one more try, and refuses it if that is too many. */
export async function countTry(work: Work, limit: Limit, who: string, amount = 1): Promise<void> {
  if ((await add(work, limit, who, amount)) > limits[limit].most) refuse('request.tooMany');
}

/** For a limit on failures, which are known only afterwards: ask `isUsedUp` first, and `countFailure` if it fails. */
export async function isUsedUp({ db, now }: Work, limit: Limit, who: string): Promise<boolean> {
  const row = await db
    .selectFrom('rateLimits')
    .select('count')
    .where('key', '=', keyOf(limit, who))
    .where('resetsAt', '>', now())
    .executeTakeFirst();
  return (row?.count ?? 0) >= limits[limit].most;
}

export const countFailure = (work: Work, limit: Limit, who: string) => add(work, limit, who, 1);

type Caller = Work & { remoteAddress: string };

export type AccountLimit = {
  [Name in Limit]: (typeof limits)[Name] extends { fromAnywhere: number } ? Name : never;
}[Limit];

const triesFrom = ({ remoteAddress }: Caller, account: string) => `${account} ${networkOf(remoteAddress)}`;

/** Counts a try at an account for each address apart, so that a stranger can lock out only themself. */
export async function countTryAt(caller: Caller, limit: AccountLimit, account: string): Promise<void> {
  await countTry(caller, limit, triesFrom(caller, account));
  if ((await add(caller, limit, account, 1)) > limits[limit].fromAnywhere) refuse('request.tooMany');
}

export async function forgetTriesAt(caller: Caller, limit: AccountLimit, account: string): Promise<void> {
  const keys = [account, triesFrom(caller, account)].map((who) => keyOf(limit, who));
  await caller.db.deleteFrom('rateLimits').where('key', 'in', keys).execute();
}

/** Files are kept, so an address may add only so much in a day. */
export const countUpload = (caller: Caller, sender: 'Visitor' | 'Client', file: { size: number }) =>
  countTry(caller, `kilobytesFrom${sender}`, networkOf(caller.remoteAddress), Math.ceil(file.size / 1000));
