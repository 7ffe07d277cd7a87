import type { ActionItem } from '../../../contract/desk/action-items';
import { may } from '../../../domain/permissions';
import type { DeskScope } from '../../platform/api/endpoint';
import { type Job, NEVER } from '../../platform/jobs/queue';
import { itemOf } from './item';

/** One or two failures are a hiccup. */
const TRIES_TO_SHOW = 3;
const MOST_ITEMS = 100;

export type JobItem = ActionItem & { jobId: string; canBeDropped: boolean };

function describe(
  job: Job,
  { business }: DeskScope,
): Pick<NonNullable<ActionItem['job']>, 'kind' | 'target'> {
  switch (job.kind) {
    case 'sendMail':
      return { kind: 'mail', target: job.payload.mail.to };
    case 'sendText':
      return { kind: 'text', target: 'Twilio' };
    case 'remind':
    case 'chaseForms':
    case 'tellOfMove':
    case 'confirmSeries':
    case 'remindOfCall':
    case 'watchConsultation':
    case 'offerFreedTimes':
      return { kind: 'mail', target: '' };
    case 'sendWebhook':
      // The rest of the address may hold a key.
      return { kind: 'webhook', target: new URL(job.payload.url).host };
    case 'closeRoom':
      return { kind: 'webhook', target: 'Twilio' };
    case 'readCalendar':
      return {
        kind: 'calendar',
        target: business.providers.find(({ key }) => key === job.payload.providerId)?.name ?? '',
      };
    case 'compareWithGateway':
      return { kind: 'comparison', target: '' };
    default:
      return { kind: 'payment', target: '' };
  }
}

export async function jobItems(scope: DeskScope): Promise<JobItem[]> {
  const { db, sealer, business, staff } = scope;
  if (!may(staff, 'jobs.retry')) return [];
  const rows = await db
    .selectFrom('jobs')
    .selectAll()
    .where('businessId', '=', business.code)
    .where('lastError', 'is not', null)
    .where((eb) => eb('tries', '>=', TRIES_TO_SHOW).or('runAt', '=', NEVER))
    .orderBy('failingSince')
    .orderBy('id')
    .limit(MOST_ITEMS)
    .execute();
  return rows.map(({ id, kind, payload, tries, lastError, runAt, failingSince }) => {
    const described = describe({ kind, payload: sealer.open(payload) } as Job, scope);
    const job = { ...described, tries, error: lastError ?? '', nextTryAt: runAt === NEVER ? null : runAt };
    return {
      ...itemOf('jobFailing', `${id} ${failingSince}`, { since: failingSince ?? runAt, job }),
      jobId: id,
      canBeDropped: kind === 'sendMail' || kind === 'sendWebhook',
    };
  });
}
