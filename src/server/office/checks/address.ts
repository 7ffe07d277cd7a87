import { openWidget } from '../../../contract/widget';
import type { Business } from '../../../domain/catalog/business-file';
import type { CheckResult } from '../../../domain/checks';
import type { Context } from '../../platform/context/context';
import { unsafeSettings } from '../../platform/context/safety';
import { isPublic } from '../../platform/context/settings';
import { reasonOf } from '../../platform/log';
import { failure, note, ok } from './results';

const PATIENCE_MILLISECONDS = 10_000;

export function* checkSafety({ settings }: Context): Generator<CheckResult> {
  const reasons = [...unsafeSettings(settings)];
  for (const reason of reasons) yield failure('unsafeSetting', { reason });
  if (reasons.length === 0) yield ok(isPublic(settings) ? 'fitForPublic' : 'localOnly');
}

/** Makes the widget's own first call, which tells this clinic from whatever else may answer there. */
async function askAt(url: string, code: string): Promise<CheckResult> {
  const response = await fetch(`${url}/api/v1/${openWidget.name}/${code}`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  });
  const body = await response.text();
  if (!response.ok) return failure('addressStatus', { url, code, status: response.status });
  if (!body.includes('"status":"Success"')) return failure('addressStranger', { url });
  const allowed = response.headers.get('Access-Control-Allow-Origin');
  return allowed === '*' ? ok('addressWorks', { url }) : failure('addressHeader', { url });
}

export async function checkAddress({ publicUrl: url, catalogs, settings }: Context): Promise<CheckResult> {
  if (url.endsWith(':0')) return note('noAddress');
  const { businesses } = await catalogs.current();
  return askAt(url, businesses[0]?.code ?? '').catch((error) =>
    settings.publicUrl
      ? failure('addressUnreachable', { url, reason: reasonOf(error) })
      : note('notStarted', { url }),
  );
}

export function* checkSites({ settings }: Context, { allowedOrigins }: Business): Generator<CheckResult> {
  if (allowedOrigins.length === 0) yield note('noSites');
  else if (allowedOrigins.includes('*') && isPublic(settings)) yield note('anySite');
}
