import * as contract from '../../../contract/tab-drafts';
import { DAY } from '../../../domain/time';
import { serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { networkOf } from '../../platform/network-addresses';
import { digestOf } from '../../platform/tokens';
import { deleteRows, findRow, upsertRow } from '../rows/rows';

export const tabDraftHandlers = serving(contract, {
  async getTabDraft({ key }, { db, now, sealer, business }) {
    const draft = await db
      .selectFrom('tabDrafts')
      .select('content')
      .where('digest', '=', digestOf(`${business.code} ${key}`))
      .where('savedAt', '>', now() - DAY)
      .executeTakeFirst();
    return { content: draft ? sealer.open(draft.content) : '' };
  },

  async saveTabDraft({ key, content }, scope) {
    const { db, now, sealer, business } = scope;
    const digest = digestOf(`${business.code} ${key}`);
    await db
      .deleteFrom('tabDrafts')
      .where('savedAt', '<=', now() - DAY)
      .execute();
    if (!content) {
      await deleteRows(db, 'tabDrafts', { digest });
      return {};
    }
    const known = await findRow(db, 'tabDrafts', { digest });
    if (!known) await countTry(scope, 'draftsFromAddress', networkOf(scope.remoteAddress));
    const draft = { content: sealer.seal(content), savedAt: now() };
    await upsertRow(db, 'tabDrafts', { digest }, draft);
    return {};
  },
});
