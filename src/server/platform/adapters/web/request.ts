import { lookup } from 'node:dns';
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

// No message here quotes an address, since that of a calendar is its key.

const TIMEOUT = 20_000;
const LARGEST_DOWNLOAD = 10 * 1024 * 1024;
const MOST_REDIRECTS = 3;
/** Outlook answers 500 to a reader that does not look like a browser. */
const BROWSER_LIKE =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 wellness-widget';

interface Reach {
  allowsInternalAddresses: boolean;
}

export class WebFailure extends Error {
  constructor(
    readonly reason: 'link' | 'internal' | 'unreachable' | 'refused' | 'tooLarge',
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

const internal = () =>
  new WebFailure('internal', 'The address is internal. ALLOW_INTERNAL_ADDRESSES=true would allow it.');

/** Node's own messages name the host. */
const cutOff = (error: NodeJS.ErrnoException) =>
  error instanceof WebFailure
    ? error
    : new WebFailure('unreachable', `The connection failed (${error.code ?? error.name}).`);

/** Judges the very addresses that are then connected to, so a name cannot answer otherwise in between. */
const publicLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(addresses.every(isPublicAddress) ? null : internal(), found, family);
  });

function request(
  address: string,
  { allowsInternalAddresses }: Reach,
  { headers, body }: { headers: Record<string, string>; body?: string },
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
      throw new WebFailure('link', 'The address must start with https://.');
    const url = new URL(address);
    // An IP address is connected to with no lookup.
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (!allowsInternalAddresses && isIP(host) && !isPublicAddress(host)) throw internal();

    const signal = AbortSignal.timeout(TIMEOUT);
    const options = {
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'User-Agent': 'wellness-widget', ...headers },
      lookup: allowsInternalAddresses ? undefined : publicLookup,
      // A pooled connection would skip the lookup.
      agent: false,
      signal,
    };
    (url.protocol === 'https:' ? https : http)(url, options, resolve)
      .on('error', (error) =>
        reject(
          signal.aborted
            ? new WebFailure('unreachable', `No answer came in ${TIMEOUT / 1000} seconds.`)
            : cutOff(error),
        ),
      )
      .end(body);
  });
}

/** Follows no redirect, and reads no more of the reply than its head. */
export async function post(url: string, headers: Record<string, string>, body: string, reach: Reach) {
  const reply = await request(url, reach, { headers, body });
  reply.destroy();
  return { status: reply.statusCode ?? 0, retryAfter: reply.headers['retry-after'] };
}

/** The text at an address. Each redirect is judged as the first address was. */
export async function download(url: string, reach: Reach, redirectsLeft = MOST_REDIRECTS): Promise<string> {
  const reply = await request(url, reach, { headers: { 'User-Agent': BROWSER_LIKE } });
  const { statusCode = 0, headers } = reply;
  if (statusCode !== 200) {
    reply.destroy();
    const isRedirect = statusCode >= 300 && statusCode < 400 && redirectsLeft > 0;
    if (isRedirect && headers.location)
      return download(new URL(headers.location, url).href, reach, redirectsLeft - 1);
    throw new WebFailure('refused', `The server answered ${statusCode}.`, statusCode);
  }

  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of reply) {
      size += chunk.length;
      if (size > LARGEST_DOWNLOAD) throw new WebFailure('tooLarge', 'The file is larger than 10 MB.');
      chunks.push(chunk);
    }
  } catch (error) {
    throw cutOff(error as Error);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether an IP address is on the open internet. An IPv4 address dressed as IPv6 is judged as IPv4. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}
