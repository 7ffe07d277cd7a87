import type { Context } from '../context';
import type { ClientScope } from '../http/endpoint';
import { newId } from '../ids';
import { benefitHandlers } from '../modules/benefits/handlers';
import { addClient, clientWithId, fullName } from '../modules/sign-in/clients';
import { type Appointment, blankMember } from '../modules/staff/members';
import { asClient, saveSandboxCard } from './as-client';

const PASSWORD = 'wellness-demo';

interface Account {
  email: string;
  firstName: string;
  lastName: string;
  /** The account has no client's details. The business file makes it an affiliate's. */
  affiliateOnly?: true;
  planId?: string;
}

/** All fictional. */
const accounts: Account[] = [
  { email: 'client@example.com', firstName: 'Casey', lastName: 'Morgan' },
  { email: 'member@example.com', firstName: 'Jordan', lastName: 'Rivera', planId: 'wellness-credits' },
  { email: 'affiliate@example.com', firstName: 'Sam', lastName: 'Porter', affiliateOnly: true },
];

const staff: Appointment[] = [
  {
    email: 'doctor@example.com',
    name: 'Priya Raman',
    roles: ['doctor'],
    businesses: ['demo'],
    providerId: 'priya-raman',
  },
  {
    email: 'doctor2@example.com',
    name: 'Samuel Adler',
    roles: ['doctor'],
    businesses: ['demo'],
    providerId: 'samuel-adler',
  },
  {
    email: 'reception@example.com',
    name: 'Robin Ellis',
    roles: ['receptionist'],
    businesses: ['demo'],
    providerId: null,
  },
  { email: 'admin@example.com', name: 'Avery Quinn', roles: ['admin'], businesses: null, providerId: null },
];

/** Hashing is slow on purpose, and the password is no secret. */
let passwordHash: Promise<string> | undefined;

/** Saves a card and joins, as the client would. */
async function enroll(scope: ClientScope, planId: string): Promise<void> {
  const { status, plans, payments } = scope.business;
  const plan = plans.find(({ key }) => key === planId);
  if (status !== 'live' || payments.gateway?.kind !== 'sandbox' || !plan) return;

  const cardId = await saveSandboxCard(scope);
  const request = { planId, cardId, expectedPrice: plan.price, language: 'en' } as const;
  await benefitHandlers.joinMembership(request, { ...scope, idempotencyKey: 'demo' });
}

/** Adds those of the demo's accounts that are not there yet. */
export async function seedAccounts(context: Context): Promise<void> {
  const { internalAdapter, password } = await context.auth.$context;
  passwordHash ??= password.hash(PASSWORD);
  for (const member of staff) {
    await context.db
      .insertInto('staff')
      .values({ ...blankMember(member, context.now()), id: newId(), passwordHash: await passwordHash })
      .onConflict((clash) => clash.doNothing())
      .execute();
  }

  for (const { email, affiliateOnly, planId, ...name } of accounts) {
    if (await internalAdapter.findUserByEmail(email)) continue;
    const user = await internalAdapter
      .createUser({ email, name: fullName(name), emailVerified: true }, { method: 'admin' })
      .catch(async (error) => {
        // Another process, starting at the same time, got there first.
        if (!(await internalAdapter.findUserByEmail(email))) throw error;
      });
    if (!user) continue;

    const { id } = user;
    await internalAdapter.linkAccount({
      userId: id,
      accountId: id,
      providerId: 'credential',
      password: await passwordHash,
    });
    await addClient(context, affiliateOnly ? { id, email } : { ...name, id, email, phone: '(512) 555-0142' });
    const scope = await asClient(context, await clientWithId(context, id));
    if (planId) await enroll(scope, planId);
  }
}
