import { BlockList, isIP } from 'node:net';

const nearby = new BlockList();
nearby.addSubnet('127.0.0.0', 8);
nearby.addSubnet('10.0.0.0', 8);
nearby.addSubnet('172.16.0.0', 12);
nearby.addSubnet('192.168.0.0', 16);
nearby.addSubnet('::1', 128, 'ipv6');
nearby.addSubnet('fc00::', 7, 'ipv6');

/**
 * The caller's address. A peer on this machine or a private network is taken for a proxy, and believed about
 * the last address, which is the one that it added. Otherwise everyone behind it would share one rate limit.
 */
export function remoteAddressOf(peer: string, headers: Headers): string {
  const forwarded = headers.get('X-Forwarded-For')?.split(',').at(-1)?.trim() ?? '';
  return isIP(forwarded) && nearby.check(peer, isIP(peer) === 6 ? 'ipv6' : 'ipv4') ? forwarded : peer;
}
