import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import * as v from 'valibot';

export const LOOPBACK = ['127.0.0.0/8', '::1'];

const rangeOf = (written: string) =>
  ipaddr.parseCIDR(written.includes('/') ? written : `${written}/${isIP(written) === 6 ? 128 : 32}`);

/** A range of no bits is every address, and would let any caller name its own. */
const isRange = (written: string): boolean =>
  isIP(written.split('/')[0] ?? '') > 0 &&
  (!written.includes('/') || ipaddr.isValidCIDR(written)) &&
  rangeOf(written)[1] > 0;

export const trustedProxies = v.pipe(
  v.string(),
  v.transform((written) => written.split(/[\s,]+/).filter(Boolean)),
  v.everyItem(isRange, "must list your proxies' addresses or ranges, such as 127.0.0.1,10.0.0.0/8"),
);

function matcherOf(written: string[]): (address: string) => boolean {
  const listed = written.map(rangeOf);
  return (address) =>
    isIP(address) > 0 && ipaddr.subnetMatch(ipaddr.process(address), { listed }) === 'listed';
}

const isLoopbackAddress = matcherOf(LOOPBACK);

/** Takes a host as `HOST` or a URL writes it. */
export const isLoopback = (host: string): boolean =>
  /^(.+\.)?localhost$/i.test(host) || isLoopbackAddress(host.replace(/^\[|\]$/g, ''));

/** Some load balancers add the port. */
const withoutPort = (hop: string) => hop.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');

/**
 * Each proxy appends the address that it heard from. Reading from the right, the first that is no proxy of
 * ours is the client; whatever stands left of it, the client wrote.
 */
export function clientAddressBehind(proxies: string[]) {
  const isProxy = matcherOf(proxies);
  return (socketAddress: string, forwardedFor = ''): string => {
    let address = socketAddress;
    for (const hop of forwardedFor.split(',').map(withoutPort).reverse()) {
      if (!isProxy(address) || !isIP(hop)) break;
      address = hop;
    }
    return address;
  };
}

/** Whom a limit counts against. One subscriber to IPv6 has every address that shares its first four groups. */
export function networkOf(address: string): string {
  if (!isIP(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.toNormalizedString().split(':', 4).join(':') : String(parsed);
}
