import type { DeskSession } from '../../../contract/desk/sign-in';
import type { Catalog } from '../../../domain/catalog/business-file';
import { may, permissions } from '../../../domain/permissions';
import { HOUR, MINUTE } from '../../../domain/time';
import type { Staff } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { StaffRow } from '../../platform/db/desk-tables';
import { fromJson } from '../../platform/json';
import { digestOf, newToken } from '../../platform/tokens';
import { insertRows } from '../rows/rows';

const IDLE_LIMIT = 15 * MINUTE;
const LONGEST_SIGN_IN = 12 * HOUR;

export function reachOf(catalog: Catalog, row: Pick<StaffRow, 'roles' | 'businesses'>) {
  const codes = row.businesses && fromJson(row.businesses);
  const businesses = catalog.businesses.filter(({ code }) => codes?.includes(code) ?? true);
  const roles = fromJson(row.roles);
  const overseesAll = may({ roles }, 'settings.change') && businesses.length === catalog.businesses.length;
  return { roles, businesses, overseesAll };
}

/** Read afresh for each request, so that a change of role or a removal holds at once. */
export async function staffWith(
  { db, now }: Work,
  catalog: Catalog,
  tokenHash: string,
): Promise<Staff | null> {
  const row = await db
    .selectFrom('staffSessions')
    .innerJoin('staff', 'staff.id', 'staffSessions.staffId')
    .selectAll()
    .where('tokenHash', '=', tokenHash)
    .where('passwordHash', 'is not', null)
    .executeTakeFirst();
  if (!row) return null;
  const signedInUntil = Math.min(row.activeAt + IDLE_LIMIT, row.startedAt + LONGEST_SIGN_IN);
  if (signedInUntil <= now()) return null;

  const { id, email, name, providerId } = row;
  const reach = reachOf(catalog, row);
  const setupStep = (may(reach, 'settings.change') && row.setupStep) || undefined;
  return { id, email, name, providerId, ...reach, setupStep, tokenHash, signedInUntil };
}

export const bearerOf = (headers: Headers): string =>
  headers.get('Authorization')?.replace(/^Bearer /i, '') ?? '';

export async function openSession({ db, now }: Work, staffId: string): Promise<string> {
  const token = newToken();
  await db
    .deleteFrom('staffSessions')
    .where('activeAt', '<', now() - IDLE_LIMIT)
    .execute();
  await insertRows(db, 'staffSessions', {
    tokenHash: digestOf(token),
    staffId,
    startedAt: now(),
    activeAt: now(),
  });
  return token;
}

export function sessionOf(staff: Staff, now: number): DeskSession {
  return {
    staff: { ...staff, permissions: permissions.filter((permission) => may(staff, permission)) },
    businesses: staff.businesses.map((business) => ({ ...business, logo: business.logo ?? null })),
    secondsLeft: Math.floor((staff.signedInUntil - now) / 1000),
  };
}
