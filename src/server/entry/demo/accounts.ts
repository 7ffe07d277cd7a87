import { addClient, clientWithId, fullName } from '../../clinic/clients/clients';
import { insertIfNew } from '../../clinic/rows/rows';
import { addProvenAccount } from '../../clinic/sign-in/account';
import { hashPassword } from '../../clinic/sign-in/passwords';
import { type Appointment, blankMember } from '../../clinic/staff/members';
import { benefitHandlers } from '../../offerings/memberships/handlers';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import { newId } from '../../platform/ids';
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
  passwordHash ??= hashPassword(PASSWORD);
  for (const member of staff) {
    await insertIfNew(context.db, 'staff', {
      ...blankMember(member, context.now()),
      id: newId(),
      passwordHash: await passwordHash,
    });
  }

  for (const { email, affiliateOnly, planId, ...name } of accounts) {
    const id = await addProvenAccount(context, email, fullName(name), await passwordHash);
    if (!id) continue;
    await addClient(context, affiliateOnly ? { id, email } : { ...name, id, email, phone: '(512) 555-0142' });
    const scope = await asClient(context, await clientWithId(context, id));
    if (planId) await enroll(scope, planId);
  }
}
