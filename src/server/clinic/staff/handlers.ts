import * as contract from '../../../contract/desk/sign-in';
import { type StaffGuestScope, serving } from '../../platform/api/endpoint';
import { countTryAt, forgetTriesAt } from '../../platform/api/rate-limits';
import { inTransaction } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { audit } from '../audit/audit';
import { deleteRows, findRow, updateRows } from '../rows/rows';
import { countFromAddress } from '../sign-in/attempts';
import { hashPassword, verifyPassword } from '../sign-in/passwords';
import { addFirstAdmin, firstAdminLink } from './first-admin';
import { invitedWith } from './members';
import { enrollmentOf, makeRecoveryCodes, spendCode } from './second-factor';
import { openSession, sessionOf, staffWith } from './sessions';

async function letIn(scope: StaffGuestScope, { id, email }: { id: string; email: string }) {
  await forgetTriesAt(scope, 'signInsToDesk', email);
  const token = await openSession(scope, id);
  const staff = (await staffWith(scope, scope.catalog, digestOf(token))) ?? refuse('signIn.required');
  for (const business of staff.businesses) await audit({ ...scope, staff, business }, 'signedIn');
  return { token, session: sessionOf(staff, scope.now()) };
}

/** The member of staff whose password and code these are. The code is spent. */
async function proven(scope: StaffGuestScope, email: string, password: string, code: string) {
  await countTryAt(scope, 'signInsToDesk', email);
  const member = await findRow(scope.db, 'staff', { email });
  if (!member?.passwordHash) {
    // As slow as a wrong password, so that the wait does not tell who works here.
    await hashPassword(password);
    refuse('signIn.wrongPassword');
  }
  if (!(await verifyPassword({ hash: member.passwordHash, password }))) refuse('signIn.wrongPassword');
  if (member.authenticatorKey) {
    if (!code) refuse('desk.codeRequired');
    if (!(await spendCode(scope, member, code))) refuse('desk.wrongCode');
  }
  return member;
}

/** With no `member`, it is the first admin's link. */
async function invitee(scope: StaffGuestScope, invitation: string) {
  await countFromAddress(scope);
  const member = await invitedWith(scope, invitation);
  const key = (member ?? (await firstAdminLink(scope, invitation)))?.authenticatorKey;
  return { member, key: scope.sealer.open(key ?? refuse('desk.invitationExpired')) };
}

export const staffHandlers = serving(contract, {
  async signInToDesk({ email, password, code }, scope) {
    await countFromAddress(scope);
    return letIn(scope, await proven(scope, email, password, code));
  },

  async openInvitation({ invitation }, scope) {
    const { member, key } = await invitee(scope, invitation);
    const { organization, businesses } = scope.catalog;
    const issuer = (organization ?? businesses[0])?.name ?? new URL(scope.publicUrl).hostname;
    const { name = '', email = '' } = member ?? {};
    return { name, email, authenticator: enrollmentOf(key, issuer, email || 'admin') };
  },

  async acceptInvitation({ invitation, password, code, ...person }, scope) {
    const { member: invited } = await invitee(scope, invitation);
    const passwordHash = await hashPassword(password);
    const { member, recoveryCodes } = await inTransaction(
      scope,
      invited ? {} : { setup: true },
      async (work) => {
        const member = invited ?? (await addFirstAdmin(work, invitation, person));
        const { numUpdatedRows } = await work.db
          .updateTable('staff')
          .set({ passwordHash, invitationHash: null })
          .where('invitationHash', '=', member.invitationHash)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n) refuse('desk.invitationExpired');
        if (!(await spendCode(work, member, code))) refuse('desk.wrongCode');
        return { member, recoveryCodes: await makeRecoveryCodes(work, member.id) };
      },
    );
    return { ...(await letIn(scope, member)), recoveryCodes };
  },

  async renewRecoveryCodes({ password, code }, scope) {
    const { id, email, businesses } = scope.staff;
    await proven(scope, email, password, code);
    await forgetTriesAt(scope, 'signInsToDesk', email);
    return inTransaction(scope, {}, async (work) => {
      for (const business of businesses) await audit({ ...scope, ...work, business }, 'renewedRecoveryCodes');
      await deleteRows(work.db, 'recoveryCodes', { staffId: id });
      return { recoveryCodes: await makeRecoveryCodes(work, id) };
    });
  },

  getDeskSession: (_, { staff, now }) => sessionOf(staff, now()),

  async staySignedIn(_, scope) {
    const { db, now, catalog, staff } = scope;
    await updateRows(db, 'staffSessions', { tokenHash: staff.tokenHash }, { activeAt: now() });
    return sessionOf((await staffWith(scope, catalog, staff.tokenHash)) ?? refuse('signIn.required'), now());
  },

  async signOutOfDesk(_, { db, staff }) {
    await deleteRows(db, 'staffSessions', { tokenHash: staff.tokenHash });
    return {};
  },
});
