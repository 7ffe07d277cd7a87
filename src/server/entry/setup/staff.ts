import * as v from 'valibot';
import { email as emailAddress } from '../../../contract/inputs';
import type { Business, Catalog } from '../../../domain/catalog/business-file';
import { type DeskRole, deskRoles } from '../../../domain/permissions';
import { type Appointment, currentStaff } from '../../clinic/staff/members';
import type { Work } from '../../platform/context/context';
import { fromJson } from '../../platform/json';
import { SetupError } from '../../platform/setup-error';

export interface StaffOptions {
  role: string[];
  name?: string;
  business?: string[];
  provider?: string;
}

function refuseUnknown(what: string, given: string, known: readonly string[]): never {
  throw new SetupError(`There is no ${what} "${given}". Use one of: ${[...new Set(known)].join(', ')}.`);
}

/** Null for all of them, which is never assumed: it would reach businesses that are added later. */
export function businessesNamed(
  { businesses }: Catalog,
  given: string[] | undefined,
  who = 'they work',
): Business[] | null {
  const codes = businesses.map(({ code }) => code);
  if (!given) {
    if (businesses.length === 0) throw new SetupError('There is no business yet, so write --business all.');
    if (businesses.length === 1) return businesses;
    throw new SetupError(`Say where ${who} with --business: ${codes.join(', ')} or all.`);
  }
  if (given.includes('all') && !codes.includes('all')) return null;
  return given.map(
    (code) => businesses.find((each) => each.code === code) ?? refuseUnknown('business', code, codes),
  );
}

/** Who `wellness user add` was asked for, checked against the business file in force. */
export function appointmentFor(catalog: Catalog, typedEmail: string, options: StaffOptions): Appointment {
  const email = v.safeParse(emailAddress, typedEmail);
  if (!email.success) throw new SetupError(`"${typedEmail}" is not an email address.`);
  const roles = [...new Set(options.role)].map(
    (given): DeskRole => deskRoles.find((role) => role === given) ?? refuseUnknown('role', given, deskRoles),
  );
  const businesses = businessesNamed(catalog, options.business);

  const providers = (businesses ?? catalog.businesses).flatMap((business) => business.providers);
  const keys = providers.map(({ key }) => key);
  const provider = providers.find(({ key }) => key === options.provider);
  if (options.provider && !provider) refuseUnknown('provider', options.provider, keys);
  if (roles.includes('provider') && !provider) {
    throw new SetupError(`Say which provider they are with --provider: ${keys.join(', ')}.`);
  }

  const name = options.name?.trim() || provider?.name;
  if (!name)
    throw new SetupError(
      'Give their full name with --name. It goes in the audit log, and under what they sign.',
    );
  return {
    email: email.output,
    name,
    roles,
    businesses: businesses?.map(({ code }) => code) ?? null,
    providerId: provider?.key ?? null,
  };
}

export async function describeStaff(work: Work): Promise<string[]> {
  const rows = await currentStaff(work);
  if (rows.length === 0) return ['There is no staff yet. See `wellness user add --help`.'];
  return rows.map(({ name, email, roles, businesses, providerId, passwordHash }) =>
    [
      `${name} <${email}>: ${fromJson(roles).join(' and ')} at ${businesses ? fromJson(businesses).join(', ') : 'every business'}`,
      providerId && `provider ${providerId}`,
      !passwordHash && 'invited',
    ]
      .filter(Boolean)
      .join('; '),
  );
}
