import { expect, test } from 'vitest';
import { findZip, listTimes } from '../../../src/contract/availability';
import { getReceipt } from '../../../src/contract/bookings';
import { getReport } from '../../../src/contract/desk/commission';
import { addTimeOff } from '../../../src/contract/desk/schedule';
import { saveFormDraft } from '../../../src/contract/forms';
import { sendSignInCode } from '../../../src/contract/sign-in';
import { MAX_SIGNATURE_POINTS } from '../../../src/domain/forms/signature';
import { DAY, MINUTE } from '../../../src/domain/time';
import { createPacer } from '../../../src/server/entry/http/pace';
import { networkOf } from '../../../src/server/platform/network-addresses';
import { atClinic, expectFault, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { newStaff } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { calls } from './calls';
import { headersFor, request, sendRaw } from './request';

const visitor = { code: 'clinic' };
const bounds = {
  string: /max_length|regex|iso_date/,
  array: /max_length/,
  record: /max_entries/,
  number: /max_value/,
};

/** The paths in a schema at which a text, a list or a number of any size is taken. */
function unbounded(schema, path: string): string[] {
  if (schema.codec) return [];
  const stepsOf = (each) => (each.pipe ? each.pipe.flatMap(stepsOf) : each.type);
  const isOpen = bounds[schema.type]?.test(String(stepsOf(schema))) === false;
  const inner = [schema.wrapped, schema.item, schema.key, schema.value, schema.items, schema.options]
    .flat()
    .filter((each) => each?.kind === 'schema');
  return [
    ...(isOpen ? [`${path}: ${schema.type}`] : []),
    ...inner.flatMap((each) => unbounded(each, path)),
    ...Object.entries(schema.entries ?? {}).flatMap(([key, each]) => unbounded(each, key)),
  ];
}

test('every text, list and number in the contract has a bound, or is bounded elsewhere', () => {
  expect(new Set(calls.flatMap(({ name, input }) => unbounded(input, name)))).toEqual(
    new Set([
      // A path, which Node ends at 16 kB.
      'code: string',
      // These come from a link, so they are cut short and not refused.
      ...['source', 'medium', 'campaign', 'term', 'content', 'site'].map((name) => `${name}: string`),
      // The points of all strokes are counted together.
      'strokes: array',
      // A form or a profile has its own ranges.
      ...['answers: number', 'height: number', 'weight: number'],
    ]),
  );
});

test('a body is refused for its length, its depth or its count of values, and the largest signature is not', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const answerTo = async (answers) =>
    (await (await sendRaw(server, { ...client, ...visitor }, saveFormDraft, { answers })).json()).message;
  const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
  expect(await answerTo(nested(10))).toBe('request.invalid');
  expect(await answerTo(nested(11))).toBe('request.malformed');
  expect(await answerTo(Array(20_000).fill(0))).toBe('request.tooLarge');

  const post = async (body) => {
    const options = { method: 'POST', body, duplex: 'half', headers: headersFor(visitor) };
    return (await (await fetch(`${server.url}/api/v1/SignIn`, options)).json()).message;
  };
  expect(await post(new Blob(['x'.repeat(100_000)]).stream())).toBe('request.tooLarge');
  expect(await post(`{"email":${'['.repeat(30_000)}${']'.repeat(30_000)}}`)).toBe('request.malformed');

  const stroke = Array.from({ length: MAX_SIGNATURE_POINTS / 200 }, (_, index) => [index * 20, 100]);
  await sign(client, 'medicalConsent', { signature: { method: 'drawn', strokes: Array(200).fill(stroke) } });
});

test('a party, a report and a time off each have their largest size, and a far month is empty', async () => {
  const server = await openClinic();
  const staff = await newStaff(server, 'provider', { providerId: 'ana' });
  const timesFor = (people, month = '2027-06') =>
    server.call(listTimes, { visit: atClinic({ drip: 1 }, { people }), month });
  await timesFor(10);
  await expectFault(timesFor(11), 'visit.people', 'field.invalid');
  expect(await timesFor(1, '2999-12')).toMatchObject({ starts: [], nextStart: null });

  await staff.call(getReport, { fromDate: '2027-01-01', toDate: '2029-01-01' });
  await expectFault(
    staff.call(getReport, { fromDate: '2027-01-01', toDate: '2029-01-02' }),
    'toDate',
    'field.dateRange',
  );
  await expectRefusal(
    staff.call(addTimeOff, { providerId: 'ana', start: june(2), end: june(2) + 367 * DAY }),
    'request.invalid',
  );
});

test('an address that asks for too many files is refused before its sign-in is read, until the next minute', async () => {
  const server = await openClinic();
  const from = async (address) =>
    (await request(server, visitor, getReceipt, { id: 'a' }, { 'X-Forwarded-For': address })).message;
  for (let count = 0; count < 60; count++) expect(await from(`2001:db8::${count}`)).toBe('signIn.required');
  expect(await from('2001:db8::ffff')).toBe('request.tooMany');
  expect(await from('2001:db8:0:1::1')).toBe('signIn.required');
  server.clock.advance(MINUTE);
  expect(await from('2001:db8::1')).toBe('signIn.required');
});

test('searches share one pace, which does not hold for this machine', () => {
  const keepPace = createPacer(() => 0);
  for (const address of ['192.0.2.1', '127.0.0.1'])
    for (let count = 0; count < 300; count++) keepPace(listTimes, address);
  expect(() => keepPace(findZip, '192.0.2.1')).toThrow('request.tooMany');
  expect(() => keepPace(findZip, '127.0.0.1')).not.toThrow();
});

test('sign-ins from one IPv6 network count together', async () => {
  const server = await openClinic();
  const from = async (address) =>
    (
      await request(
        server,
        visitor,
        sendSignInCode,
        { email: 'a@example.com' },
        { 'X-Forwarded-For': address },
      )
    ).message;
  expect(await from('2001:db8::1')).toBe('ok');
  await server.db
    .updateTable('rateLimits')
    .set({ count: 100 })
    .where('key', 'like', 'signInsFromAddress %')
    .execute();
  expect(await from('2001:0DB8:0:0:a:b:c:d')).toBe('request.tooMany');
  expect(await from('192.0.2.1')).toBe('ok');
  expect(['::ffff:192.0.2.1', '::1', 'fe80::1%eth0'].map(networkOf)).toEqual([
    '192.0.2.1',
    '0:0:0:0',
    'fe80:0:0:0',
  ]);
});
