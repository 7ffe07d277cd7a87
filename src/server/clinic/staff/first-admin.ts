import * as contract from '../../../contract/desk/first-run';
import { deskPaths } from '../../../contract/desk/paths';
import { DAY } from '../../../domain/time';
import { serving } from '../../platform/api/endpoint';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { readRevision } from '../../platform/db/catalogs';
import type { StaffRow } from '../../platform/db/desk-tables';
import { newId } from '../../platform/ids';
import { refuse, refuseField } from '../../platform/refusal';
import { digestOf, newToken } from '../../platform/tokens';
import { insertRows, updateRows } from '../rows/rows';
import { blankMember, INVITATION_DAYS } from './members';
import { newAuthenticatorKey } from './second-factor';

// A server with no staff is claimed by whoever can read what it prints. Nobody is stored until they have proved
// their authenticator, so a claim that is left halfway locks nobody out.

/**
 * Those who were removed count too: removing the last of them must not open the server again. A row with no
 * address only gives the audit log a name for an API key or the command line.
 */
export const hasStaff = async ({ db }: Pick<Work, 'db'>): Promise<boolean> =>
  !!(await db.selectFrom('staff').select('id').where('email', 'like', '%@%').limit(1).executeTakeFirst());

/** A link that makes the first admin, in place of any earlier one. Null once there is staff. */
export function offerFirstAdmin(context: Context): Promise<string | null> {
  return inTransaction(context, { setup: true }, async (work) => {
    await work.db.deleteFrom('firstAdminLinks').execute();
    if (await hasStaff(work)) return null;
    const token = newToken();
    await insertRows(work.db, 'firstAdminLinks', {
      tokenHash: digestOf(token),
      authenticatorKey: work.sealer.seal(newAuthenticatorKey()),
      madeAt: work.now(),
    });
    return `${work.publicUrl}${deskPaths.day}#${token}`;
  });
}

export async function firstAdminLink(work: Work, token: string) {
  if (await hasStaff(work)) return undefined;
  return work.db
    .selectFrom('firstAdminLinks')
    .selectAll()
    .where('tokenHash', '=', digestOf(token))
    .where('madeAt', '>', work.now() - INVITATION_DAYS * DAY)
    .executeTakeFirst();
}

/** Spends the link on an admin of every business, who has no password yet. Hold the `setup` lock. */
export async function addFirstAdmin(
  work: Work,
  token: string,
  { name, email }: { name?: string | undefined; email?: string | undefined },
): Promise<StaffRow> {
  const { authenticatorKey } = (await firstAdminLink(work, token)) ?? refuse('desk.invitationExpired');
  if (!name) refuseField('name', 'field.required');
  if (!email) refuseField('email', 'field.required');
  await work.db.deleteFrom('firstAdminLinks').execute();
  const admin = blankMember(
    { name, email, roles: ['admin'], businesses: null, providerId: null },
    work.now(),
  );
  return work.db
    .insertInto('staff')
    .values({
      ...admin,
      id: newId(),
      authenticatorKey,
      invitationHash: digestOf(token),
      setupStep: (await readRevision(work)) ? null : 'clinic',
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const firstRunHandlers = serving(contract, {
  describeServer: async (_, scope) => ({ publicUrl: scope.publicUrl, hasStaff: await hasStaff(scope) }),

  async keepSetupStep({ step }, { db, staff }) {
    await updateRows(db, 'staff', { id: staff.id }, { setupStep: step });
    return {};
  },
});
