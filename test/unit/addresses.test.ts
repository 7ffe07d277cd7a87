import { expect, test } from 'vitest';
import { isPublicAddress } from '../../src/server/platform/adapters/web/request';

test.each([
  ...['0.0.0.0', '127.0.0.1', '10.1.2.3', '172.16.0.1', '172.31.255.255', '192.168.1.1', '169.254.1.1'],
  ...['100.64.0.1', '192.0.0.8', '198.18.0.1', '224.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1'],
  ...['::ffff:127.0.0.1', '::ffff:a00:1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::', 'example.com', ''],
])('"%s" is not a public address', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['93.184.216.34', '172.32.0.1', '2606:2800:220:1::1', '::ffff:93.184.216.34'])(
  '%s is public',
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);
