import type * as contract from '../../../contract/credentials';
import { affiliateWithEmail } from '../../../domain/catalog/commission';
import { MINUTE } from '../../../domain/time';
import type { Handler } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { sixDigits } from '../../platform/ids';
import { refuse, refuseField } from '../../platform/refusal';
import { upsertRow } from '../rows/rows';
import { accountView } from './account';
import { mailCode, tellAccount } from './account-notices';
import { moveAccount } from './address';
import { countMailedCode } from './attempts';
import { CODE_MINUTES } from './auth';
import { hasPassword, requirePassword } from './passwords';
import { revokeSignIns } from './revocation';

const isTaken = async ({ db }: Work, email: string) =>
  Boolean(await db.selectFrom('authUsers').select('id').where('email', '=', email).executeTakeFirst());

export const sendEmailChangeCode: Handler<typeof contract.sendEmailChangeCode> = async (request, scope) => {
  const { email, currentPassword, language } = request;
  const { client } = scope;
  if (email === client.email) refuseField('email', 'field.sameEmail');
  // The address is what makes the account an affiliate's.
  if (affiliateWithEmail(scope.catalog, client.email)) refuse('account.affiliateEmail');
  const knowsPassword = await hasPassword(scope);
  if (knowsPassword)
    await requirePassword(
      scope,
      currentPassword ?? refuseField('currentPassword', 'field.required'),
      'currentPassword',
    );
  await countTry(scope, 'emailChanges', `send ${client.id}`);
  await countMailedCode(scope, email);

  const change = { email, code: sixDigits(), currentCode: knowsPassword ? undefined : sixDigits() };
  await inTransaction(scope, { client: client.id }, async (work) => {
    const inside = { ...scope, ...work };
    const row = { change: work.sealer.seal(change), expiresAt: work.now() + CODE_MINUTES * MINUTE };
    await upsertRow(work.db, 'emailChanges', { clientId: client.id }, row);
    if (await isTaken(work, email)) await tellAccount(inside, { email, language }, 'emailTaken');
    else await mailCode(inside, { email, language }, 'newEmail', change.code);
    if (change.currentCode)
      await mailCode(inside, { email: client.email, language }, 'oldEmail', change.currentCode);
  });
  return {};
};

export const changeEmail: Handler<typeof contract.changeEmail> = async (request, scope) => {
  const { client, headers } = scope;
  const { code, currentCode, language = client.language } = request;
  await countTry(scope, 'emailChanges', `confirm ${client.id}`);

  return inTransaction(scope, { client: client.id }, async (work) => {
    const { db } = work;
    const row = await db
      .deleteFrom('emailChanges')
      .where('clientId', '=', client.id)
      .where('expiresAt', '>', work.now())
      .returning('change')
      .executeTakeFirst();
    const change = row && work.sealer.open(row.change);
    if (change?.code !== code || change.currentCode !== currentCode || (await isTaken(work, change.email)))
      refuse('signIn.wrongCode');

    await revokeSignIns(work, client.id, headers);
    await tellAccount({ ...scope, ...work }, { ...client, language }, 'emailChanged');
    return accountView({ ...scope, ...work }, await moveAccount(work, client, change.email));
  });
};
