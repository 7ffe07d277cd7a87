import * as v from 'valibot';
import type { Business, Catalog, WrittenBusiness } from '../../../domain/catalog/business-file';
import { isFields } from '../../../domain/catalog/changes';
import { STORED } from '../../../domain/catalog/values';
import type { Path } from '../../../domain/findings';
import { type Finding, finding } from '../../../domain/findings';
import { insertRows } from '../../clinic/rows/rows';
import type { Context } from '../../platform/context/context';
import type { Vault } from '../../platform/db/gift-codes';
import { newId } from '../../platform/ids';
import { signersFor } from '../webhooks/send';

const GATEWAY_KEYS = [
  'apiLoginIdEnv',
  'transactionKeyEnv',
  'clientKeyEnv',
  'secretKeyEnv',
  'webhookSecretEnv',
];

const TWILIO_KEYS = ['accountSidEnv', 'authTokenEnv'];

/** Every place in a business's settings that names a secret. They need not have the right shape yet. */
export function secretSlots(business: unknown) {
  const at = (value: unknown, name: string) => (isFields(value) ? value[name] : undefined);
  const slot = (owner: unknown, setting: string, ...path: Path) =>
    isFields(owner) && owner[setting] !== undefined
      ? [{ owner, setting, value: owner[setting], path: [...path, setting] }]
      : [];
  const inList = (list: unknown, setting: string, ...path: Path) =>
    Array.isArray(list) ? list.flatMap((item, index) => slot(item, setting, ...path, index)) : [];
  const payments = at(business, 'payments');
  return [
    ...GATEWAY_KEYS.flatMap((setting) => slot(at(payments, 'gateway'), setting, 'payments', 'gateway')),
    ...inList(at(payments, 'hostedCheckouts'), 'secretEnv', 'payments', 'hostedCheckouts'),
    ...TWILIO_KEYS.flatMap((setting) =>
      slot(at(at(business, 'texts'), 'twilio'), setting, 'texts', 'twilio'),
    ),
    ...inList(at(business, 'webhooks'), 'secretEnv', 'webhooks'),
    ...inList(at(business, 'providers'), 'outsideCalendarEnv', 'providers'),
  ].map((each) => ({ ...each, purpose: each.path.filter((step) => typeof step === 'string').join('.') }));
}

/** A missing variable should stop the server at start, not a client at checkout. */
export function checkSecrets(
  context: Pick<Context, 'gatewayOf' | 'secretNamed'>,
  { businesses }: Catalog,
): void {
  for (const business of businesses) {
    if (business.payments.gateway?.kind === 'sandbox') context.gatewayOf(business);
    for (const { value, path } of secretSlots(business)) {
      if (String(value).startsWith(STORED)) continue;
      if (path[0] === 'webhooks') signersFor(context, String(value));
      else context.secretNamed(String(value));
    }
  }
}

const typedSecret = v.object({ secret: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(2000)) });

const succeeds = (attempt: () => unknown) => {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
};

export function problemWith(
  secret: string,
  purpose: string,
): 'webhookSecret' | 'link' | 'secretKey' | 'endpointSecret' | null {
  if (purpose.endsWith('gateway.secretKeyEnv'))
    return /^[sr]k_(live|test)_\w+$/.test(secret) ? null : 'secretKey';
  if (purpose.endsWith('gateway.webhookSecretEnv'))
    return /^whsec_\S+$/.test(secret) ? null : 'endpointSecret';
  if (purpose.startsWith('webhooks'))
    return succeeds(() => signersFor({ secretNamed: () => secret }, '')) ? null : 'webhookSecret';
  return purpose.startsWith('providers') && !/^(https?|webcals?):\/\/\S+$/i.test(secret) ? 'link' : null;
}

/**
 * Stores each secret that was typed, as `{ secret }`, and puts its name in its place. A name must be one that
 * `earlier` settings had for the same purpose: some keys are shown to clients, so any other could read out a
 * variable of the server's.
 */
export async function storeSecrets(
  { db, sealer, secretNamed }: Keys,
  business: WrittenBusiness,
  earlier: unknown[],
): Promise<Finding[]> {
  const known = earlier.flatMap(secretSlots);
  const findings: Finding[] = [];
  for (const { owner, setting, value, path, purpose } of secretSlots(business)) {
    if (typeof value === 'string') {
      const isKnown = known.some((each) => each.value === value && each.purpose === purpose);
      if (!isKnown || !(value.startsWith(STORED) || succeeds(() => secretNamed(value))))
        findings.push(finding('unknownSecret', path));
      continue;
    }
    const typed = v.safeParse(typedSecret, value);
    const problem = typed.success ? problemWith(typed.output.secret, purpose) : 'secret';
    if (problem) findings.push(finding(problem, path));
    const name = STORED + newId();
    owner[setting] = name;
    if (typed.success)
      await insertRows(db, 'secrets', {
        name,
        businessId: String(business.code),
        purpose,
        value: sealer.seal(typed.output.secret),
      });
  }
  return findings;
}

export type Keys = Vault & Pick<Context, 'secretNamed'>;

/** Also one that this transaction has just stored. Undefined for a variable that is not set. */
export async function readSecret(
  { db, sealer, secretNamed }: Keys,
  name: string,
): Promise<string | undefined> {
  if (!name.startsWith(STORED)) return succeeds(() => secretNamed(name)) ? secretNamed(name) : undefined;
  const stored = await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst();
  return stored && sealer.open(stored.value);
}

/** Whether a gateway can be had. The sandbox's cannot, outside the demo. */
export const hasGateway = ({ gatewayOf }: Pick<Context, 'gatewayOf'>, business: Business): boolean =>
  business.payments.gateway?.kind !== 'sandbox' || succeeds(() => gatewayOf(business));
