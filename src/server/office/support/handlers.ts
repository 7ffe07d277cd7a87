import type { RequestOf } from '../../../contract/call';
import * as contract from '../../../contract/support';
import { affiliateWithEmail } from '../../../domain/catalog/commission';
import { DAY } from '../../../domain/time';
import { fullName } from '../../clinic/clients/clients';
import { insertRows, updateRows } from '../../clinic/rows/rows';
import { signedInClient } from '../../clinic/sign-in/account';
import { keyedDigest } from '../../clinic/sign-in/auth';
import { lapseOf } from '../../clinic/sign-in/revocation';
import { requireFeature, type Scope, serving } from '../../platform/api/endpoint';
import { countTry, countUpload } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { unusedReference } from '../../platform/context/references';
import { countOf } from '../../platform/db/count';
import { newId } from '../../platform/ids';
import { enqueue } from '../../platform/jobs/queue';
import { toJson } from '../../platform/json';
import { mailboxOf } from '../../platform/mailbox';
import { networkOf } from '../../platform/network-addresses';
import { refuse, refuseField } from '../../platform/refusal';
import { inspect } from '../charts/documents/inspect';
import { announceRequest } from './notices';
import { topicsOf } from './topics';

async function senderOf(scope: Scope, { name, email }: RequestOf<typeof contract.addSupportRequest>) {
  const { headers, catalog } = scope;
  if (email) return { clientId: null, email, name: name ?? refuseField('name', 'field.required') };
  if (!headers.has('Authorization')) refuseField('email', 'field.required');
  const client = (await signedInClient(scope, headers)) ?? refuse(await lapseOf(scope, headers));
  return {
    clientId: client.id,
    email: client.email,
    name: client.firstName ? fullName(client) : (affiliateWithEmail(catalog, client.email)?.name ?? ''),
  };
}

const VISITORS_FILES_KEPT = 90 * DAY;
const MOST_VISITORS_FILES = 100;

/** Limits by address do not bound what many addresses can send. */
async function requireRoomForVisitors({ db, business, now }: Scope): Promise<void> {
  const kept = db
    .selectFrom('supportRequests')
    .where((eb) => eb.and({ businessId: business.code, clientId: null }))
    .where('createdAt', '>', now() - VISITORS_FILES_KEPT)
    .where('attachment', 'is not', null);
  if ((await countOf(kept)) >= MOST_VISITORS_FILES) refuse('file.signInFirst');
}

export async function dropAttachment({ db, sealer }: Work, { id }: { id: string }): Promise<void> {
  const row = await db
    .selectFrom('supportRequests')
    .select('message')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const message = sealer.seal({ ...sealer.open(row.message), file: null });
  await updateRows(db, 'supportRequests', { id }, { message, attachment: null });
}

export const supportHandlers = serving(contract, {
  async addSupportRequest(request, scope) {
    const { business, sealer } = scope;
    const { detail, language, attachment } = request;
    requireFeature(business, 'support');
    const topic =
      topicsOf(business).find(({ id }) => id === request.topic) ?? refuseField('topic', 'field.invalid');
    const { clientId, name, email } = await senderOf(scope, request);
    const upload = attachment && (await inspect(attachment));
    await countTry(scope, 'supportFromAddress', networkOf(scope.remoteAddress));
    // A visitor who gives a client's address must not use up that client's tries.
    await countTry(scope, 'supportFromEmail', clientId ?? mailboxOf(email));
    if (attachment) await countUpload(scope, clientId ? 'Client' : 'Visitor', attachment);
    if (attachment && !clientId) await requireRoomForVisitors(scope);

    const digest = (await keyedDigest(scope))
      .update(
        JSON.stringify([
          business.code,
          Math.floor(scope.now() / DAY),
          clientId,
          name,
          email,
          topic.id,
          detail,
        ]),
      )
      .update(upload?.bytes ?? '')
      .digest('base64url');
    const file = upload ? { fileName: upload.fileName, contentType: upload.contentType } : null;

    return inTransaction(scope, { client: digest }, async (work) => {
      const twin = await work.db
        .selectFrom('supportRequests')
        .select('reference')
        .where('digest', '=', digest)
        .executeTakeFirst();
      if (twin) return { ...twin, email };
      const row = {
        id: newId(),
        reference: await unusedReference(work, 'supportRequests'),
        businessId: business.code,
        clientId,
        digest,
        language,
        topic: toJson(topic.name),
        message: sealer.seal({ name, email, detail, file, reply: '' }),
        attachment: upload ? sealer.sealBytes(upload.bytes) : null,
        createdAt: work.now(),
      };
      await insertRows(work.db, 'supportRequests', row);
      await announceRequest(work, business, row);
      if (upload && !clientId) {
        const job = { kind: 'dropAttachment', businessId: business.code, payload: { id: row.id } } as const;
        await enqueue(work, job, work.now() + VISITORS_FILES_KEPT);
      }
      return { reference: row.reference, email };
    });
  },
});
