import { openWidget } from '../../../../contract/widget';
import type { Context } from '../../../platform/context/context';
import type { Settings } from '../../../platform/context/settings';
import { isPublic } from '../../../platform/context/settings';
import { reasonOf } from '../../../platform/log';
import { unsafeSettings } from '../safety';
import { type Finding, failure, note, ok } from './finding';

const PATIENCE_MILLISECONDS = 10_000;

export function* checkSettings(settings: Settings): Generator<Finding> {
  const reasons = [...unsafeSettings(settings)];
  for (const reason of reasons) yield failure(`Settings: ${reason}`);
  if (reasons.length > 0) return;
  yield ok(isPublic(settings) ? 'Settings: fit for a public server.' : 'Settings: for this machine only.');
}

/** Makes the widget's own first call, which tells this clinic from whatever else may answer there. */
async function faultAt(url: string, code: string): Promise<string | null> {
  const response = await fetch(`${url}/api/v1/${openWidget.name}/${code}`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  });
  const body = await response.text();
  if (!response.ok) return `answered ${response.status} when asked for "${code}"`;
  if (!body.includes('"status":"Success"')) return 'is answered by something other than this server';
  const allowed = response.headers.get('Access-Control-Allow-Origin');
  return allowed === '*' ? null : 'changes the Access-Control-Allow-Origin header, which the widget needs';
}

async function tryAddress(url: string, code: string, { publicUrl, port }: Settings): Promise<Finding> {
  if (!publicUrl && port === 0) return note('Address: with PORT=0 and no PUBLIC_URL, there is none to try.');
  try {
    const fault = await faultAt(url, code);
    return fault
      ? failure(`Address: ${url} ${fault}. Check that it leads to \`wellness serve\`, with these settings.`)
      : ok(`Address: ${url} serves this clinic.`);
  } catch (error) {
    if (!publicUrl) return note(`Address: nothing answers at ${url} yet. Start \`wellness serve\`.`);
    return failure(
      `Address: ${url} cannot be reached (${reasonOf(error)}). Check its DNS record, the proxy, and that \`wellness serve\` is running.`,
    );
  }
}

export async function* checkAddress(
  { publicUrl, catalogs }: Context,
  settings: Settings,
): AsyncGenerator<Finding> {
  const { businesses } = await catalogs.current();
  yield await tryAddress(publicUrl, businesses[0]?.code ?? '', settings);
  for (const { code, allowedOrigins } of businesses) {
    if (allowedOrigins.length === 0) {
      yield note(`${code}: no site may hold the widget yet. List yours in allowedOrigins.`);
    } else if (allowedOrigins.includes('*') && isPublic(settings)) {
      yield note(`${code}: any site may hold the widget. List only yours in allowedOrigins.`);
    }
  }
}
