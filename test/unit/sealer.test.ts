import { expect, test } from 'vitest';
import { createSealer } from '../../src/server/platform/sealer';

const sealer = createSealer('one secret');

test('values and bytes come back as they went in, and never look the same twice', () => {
  expect(sealer.open(sealer.seal({ note: 'José 王' }))).toEqual({ note: 'José 王' });
  expect([...sealer.openBytes(sealer.sealBytes(Uint8Array.of(0, 255, 7)))]).toEqual([0, 255, 7]);
  expect(sealer.seal('same')).not.toBe(sealer.seal('same'));
});

test('a change to any byte is noticed', () => {
  const sealed = sealer.sealBytes(Buffer.from('latex'));
  for (let at = 0; at < sealed.length; at++) {
    expect(() => sealer.openBytes(Buffer.from(sealed.with(at, sealed[at] ^ 1)))).toThrow();
  }
});

test('the wrong secret is named as the cause', () => {
  expect(() => createSealer('another').open(sealer.seal(1))).toThrow('another WELLNESS_SECRET');
});
