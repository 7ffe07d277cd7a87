import { BlockList, isIPv6 } from 'node:net';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { composeFile, deployFile } from '../../support/deploy-example';

test('the compose file has no default for a secret, and asks for just what its template lists', () => {
  const compose = deployFile('compose.yaml');
  const required = [...compose.matchAll(/\$\{(\w+):\?/g)].map(([, name]) => [name, '']);
  expect(Object.fromEntries(required)).toEqual({ ...parseEnv(deployFile('compose.env')) });
  expect(compose).not.toMatch(/\$\{\w+:?-/);
});

test('only Caddy can reach the server, and only the server its database', () => {
  const { services, networks } = composeFile();
  expect(services.wellness.ports).toEqual(['127.0.0.1:3000:3000']);
  expect(services.wellness.environment.TRUSTED_PROXIES).toBe(networks.default.ipam.config[0].gateway);
  expect(services.postgres).not.toHaveProperty('ports');
});

test('coturn’s denied ranges hold both ends of each private one, and no public address', () => {
  const denied = new BlockList();
  const family = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const ranges = [...composeFile().configs.coturn.content.matchAll(/^denied-peer-ip=(.+)-(.+)$/gm)];
  // Node, unlike coturn, would take the IPv4-mapped range for all of IPv4.
  for (const [, from, to] of ranges.filter(([, from]) => from !== '::ffff:0:0'))
    denied.addRange(from, to, family(from));
  const isDenied = (address: string) => denied.check(address, family(address));

  const inside = `10.0.0.0 10.255.255.255 172.16.0.0 172.31.255.255 192.168.0.0 192.168.255.255
    169.254.0.0 169.254.255.255 100.64.0.0 100.127.255.255 fc00:: fdff:: fe80:: febf::`.split(/\s+/);
  expect(inside.filter(isDenied)).toEqual(inside);
  expect(['203.0.113.7', '2001:db8::7'].filter(isDenied)).toEqual([]);
});
