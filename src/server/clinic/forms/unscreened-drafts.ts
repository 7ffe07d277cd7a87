import type { Context } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { clientWithId } from '../clients/clients';
import { accountsOf } from '../clients/identity';
import { patientOf } from '../clients/patients';
import { formOf, hasForm } from './library';
import { recordIfRuledOut } from './submit';

/**
 * Version 0.1.0 saved drafts without screening them. This puts those that rule someone out on record, as of the
 * time they were saved. It needs the secret and the business's forms, which a migration does not have.
 */
export async function screenOldDrafts(context: Context): Promise<void> {
  const keys = await context.db
    .selectFrom('formDrafts')
    .select(['businessId', 'personId', 'formId'])
    .where('isScreened', '=', 0)
    .execute();
  if (keys.length === 0) return;
  const { businesses } = await context.catalogs.current();

  for (const key of keys) {
    const business = businesses.find(({ code }) => code === key.businessId);
    if (!business || !hasForm(business, key.formId)) continue;
    const [clientId = key.personId] = await accountsOf(context, [key.personId]);
    await inTransaction(context, { client: clientId }, async (work) => {
      const draft = await work.db
        .updateTable('formDrafts')
        .set({ isScreened: 1 })
        .where((eb) => eb.and({ ...key, isScreened: 0 }))
        .returningAll()
        .executeTakeFirst();
      if (!draft) return;
      const client = await clientWithId(work, clientId);
      const filling = {
        business,
        client,
        patient: await patientOf(work, client, key.personId),
        form: formOf(business, key.formId, client.language),
        from: { address: '', browser: '' },
      };
      await recordIfRuledOut({ ...work, now: () => draft.savedAt }, filling, work.sealer.open(draft.answers));
    });
  }
}
