import * as contract from '../../../../contract/desk/client-notes';
import { may } from '../../../../domain/permissions';
import { audit, auditRead } from '../../../clinic/audit/audit';
import { clientAtDesk, clientOrErased } from '../../../clinic/clients/client-lists';
import { notesOf } from '../../../clinic/clients/notes';
import { insertRows } from '../../../clinic/rows/rows';
import { type DeskScope, serving } from '../../../platform/api/endpoint';
import { inTransaction } from '../../../platform/context/context';
import type { ClientNoteRow } from '../../../platform/db/tables';
import { newId } from '../../../platform/ids';
import { refuse } from '../../../platform/refusal';

const mayChange = ({ staff }: DeskScope, { staffId }: Pick<ClientNoteRow, 'staffId'>) =>
  staffId === staff.id || may(staff, 'bookings.change');

async function takeOut(scope: DeskScope, clientId: string, id: string): Promise<void> {
  const note = await scope.db
    .deleteFrom('clientNotes')
    .where((eb) => eb.and({ id, clientId, businessId: scope.business.code }))
    .returning('staffId')
    .executeTakeFirst();
  if (!mayChange(scope, note ?? refuse('request.notFound'))) refuse('desk.forbidden');
}

const changeNotes = (scope: DeskScope, clientId: string, change: (inside: DeskScope) => Promise<unknown>) =>
  inTransaction(scope, { client: clientId }, async (work) => {
    const inside = { ...scope, ...work };
    await clientAtDesk(inside, clientId);
    await change(inside);
    return {};
  });

export const clientNoteHandlers = serving(contract, {
  async listClientNotes({ clientId }, scope) {
    const { erasedAt } = await clientOrErased(scope, clientId);
    await auditRead(scope, 'viewedClient', { clientId });
    const notes = await notesOf(scope, scope.business.code, [clientId]);
    return notes.map((note) => ({ ...note, mayChange: !erasedAt && mayChange(scope, note) }));
  },

  saveClientNote: ({ clientId, id: earlier, kind, text }, scope) =>
    changeNotes(scope, clientId, async (inside) => {
      const { db, sealer, business, staff, now } = inside;
      if (earlier) await takeOut(inside, clientId, earlier);
      const id = earlier ?? newId();
      await insertRows(db, 'clientNotes', {
        id,
        clientId,
        kind,
        businessId: business.code,
        text: sealer.seal(text),
        staffId: staff.id,
        createdAt: now(),
      });
      await audit(inside, 'wroteClientNote', { clientId, subject: id });
    }),

  removeClientNote: ({ clientId, id }, scope) =>
    changeNotes(scope, clientId, async (inside) => {
      await takeOut(inside, clientId, id);
      await audit(inside, 'removedClientNote', { clientId, subject: id });
    }),
});
