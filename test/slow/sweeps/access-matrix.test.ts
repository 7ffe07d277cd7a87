import { afterAll, beforeAll, expect, test } from 'vitest';
import { calls, inputs, matrix } from '../../server/guards/calls';
import { request } from '../../server/guards/request';
import { openWorld } from '../../server/guards/scenes';
import { HEALTH } from '../../server/guards/world';
import { readPdf } from '../../support/server-forms';

let stage: Awaited<ReturnType<typeof openWorld>>;
beforeAll(async () => {
  stage = await openWorld();
});
afterAll(() => stage.server.close());

const letters = {
  'signIn.required': '-',
  'request.notFound': 'n',
  'account.notAffiliate': 'a',
  'desk.forbidden': 'f',
  'desk.notClinician': 'c',
};

/** A wrong guess is counted, and nothing else is left of a refusal. */
const counters = ['rate_limits', 'auth_verifications'];

/** Whoever deals with a business joins its list, which shows no record of theirs. */
const unmarked = [...counters, 'business_clients'];

/** These tell of no client, or are the log itself. */
const unaudited =
  /Commission|Payout|GiftCards|ProviderSchedule|AuditLog|GetRevision|WebhookDeliveries|GetSettings|AddBusiness|ExchangeVideoSignals/;

async function wordsOf(data) {
  const content = data.base64 ? Buffer.from(data.base64, 'base64').toString() : '';
  return JSON.stringify(data) + (content.includes('%%EOF') ? (await readPdf(data)).text : content);
}

async function letterOf(world, who, call, { data }) {
  const { checkpoint, program, membership } = world;
  const changed = await checkpoint.changedTables();
  const read = await wordsOf(data ?? {});
  const rows = [];
  for (const table of changed) if (!unmarked.includes(table)) rows.push(await checkpoint.changedRows(table));
  await checkpoint.restore(changed);

  const seen = read + JSON.stringify(rows);
  const marks = [...world.marks, program?.id, membership?.id, world.series?.id, world.present?.id].filter(
    Boolean,
  );
  if (!marks.some((mark) => seen.includes(mark)) && !read.includes(HEALTH)) return 'o';
  if (call.name.startsWith('Desk') && !unaudited.test(call.name))
    expect.soft(changed, `what ${who} does is audited`).toContain('audit_log');
  return read.includes(HEALTH) ? 'H' : 'R';
}

test('every call has a row and an input, and nothing else has', () => {
  const names = calls.map(({ name }) => name).sort();
  expect([...matrix.keys()].sort()).toEqual(names);
  expect(Object.keys(inputs).sort()).toEqual(names);
});

test.each(calls)('$name', async (call) => {
  const inputOf = inputs[call.name];
  const world = await stage.enter(inputOf.scene ?? 'start');
  const expected = matrix.get(call.name);
  const outcomes = {};
  const said = [];

  // Those who should be refused go first, so that one look shows that none of them changed anything.
  for (const isRefused of [true, false]) {
    for (const who of Object.keys(expected).filter((each) => /[RHo]/.test(expected[each]) !== isRefused)) {
      const reply = await request(world.server, world.people[who], call, inputOf(world, who));
      expect(reply.statusCode, who).toBeLessThan(500);
      if (reply.statusCode === 200) outcomes[who] = await letterOf(world, who, call, reply);
      else outcomes[who] = letters[reply.message] ?? 'x';
      if (outcomes[who] !== expected[who])
        said.push(`${who}: ${reply.message} ${JSON.stringify(reply.data?.fields ?? '')}`);
    }
    if (!isRefused) break;
    const changed = await world.checkpoint.changedTables();
    expect
      .soft(
        changed.filter((table) => !counters.includes(table)),
        'changed by a refusal',
      )
      .toEqual([]);
    await world.checkpoint.restore(changed);
  }
  expect(outcomes, said.join('; ')).toEqual(expected);
  expect(Object.values(outcomes).join(''), 'the input works for somebody').toMatch(/[RHo]/);
});
