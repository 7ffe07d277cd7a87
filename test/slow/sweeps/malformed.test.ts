import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { convert } from '../../../src/contract/wire';
import { pathInputOf, readInput } from '../../../src/server/entry/http/input';
import { RETURN_PATH } from '../../../src/server/offerings/checkout/hosted/checkout-link';
import { Refusal } from '../../../src/server/platform/refusal';
import { calls, inputs, rightfulCaller } from '../../server/guards/calls';
import { headersFor, sendRaw } from '../../server/guards/request';
import { openWorld } from '../../server/guards/scenes';
import { pathsIn, spoiledCopies, withPart } from '../../server/guards/spoil';
import { seedOr } from '../../support/seeds';

const SEED = seedOr(1);
const PAIRS = Number(process.env.MALFORMED_PAIRS ?? 6);
/** To stay quick, a plain run sends every third. PostgreSQL, the stricter of the two, gets them all. */
const STRIDE = process.env.TEST_DATABASE_URL || process.env.TEST_SEED ? 1 : 3;

let stage: Awaited<ReturnType<typeof openWorld>>;
beforeAll(async () => {
  stage = await openWorld();
});
afterAll(() => stage.server.close());

/** The fields that the server's validation finds at fault. */
function faultsIn(call, sent) {
  try {
    readInput(call, sent);
    return [];
  } catch (error) {
    if (error instanceof Refusal) return error.fields;
    throw error;
  }
}

async function goodRequest(call) {
  const world = await stage.enter(inputs[call.name].scene ?? 'start');
  const who = rightfulCaller(call);
  return {
    world,
    person: world.people[who],
    good: convert('toWire', call.input, inputs[call.name](world, who)),
  };
}

describe.each(calls.filter(({ input }) => Object.keys(input.entries).length > 0))('$name', (call) => {
  test('names a field of the wrong type, and fails on no odd value', async () => {
    const { world, person, good } = await goodRequest(call);
    // Settings have a check of their own, which answers with findings.
    const isChecked = (path) => !call.hasSettings || path.length === 1;
    for (const path of pathsIn(good).filter(isChecked)) {
      const [fault] = faultsIn(call, withPart(good, path, [[[[null]]]]));
      expect(fault?.field.split('.')[0], path.join('.')).toBe(path[0]);
    }

    // Validation is the same in process, and far quicker. What it lets by goes to the server, and one that it does not.
    const copies = spoiledCopies(good, SEED, PAIRS);
    const isValid = ([, sent]) => faultsIn(call, sent).length === 0;
    const refused = copies.findLast((copy) => !isValid(copy));
    for (const [oddity, sent] of [
      ...copies.filter(isValid).filter((_, index) => index % STRIDE === 0),
      ...(refused ? [refused] : []),
    ]) {
      const reply = await sendRaw(world.server, person, call, sent);
      const { statusCode, message } = await reply.json();
      expect(statusCode).toBe(reply.status);
      expect.soft(statusCode, oddity).toBeLessThan(500);
      expect(message, 'a limit would hide what lies behind it').not.toBe('request.tooMany');
      await world.checkpoint.restore(statusCode === 200 ? undefined : ['rate_limits', 'auth_verifications']);
    }
  });
});

test('every POST refuses a body that is unreadable or too large', async () => {
  const { server, people } = await stage.enter('start');
  for (const [index, call] of calls.filter(({ method }) => method === 'POST').entries()) {
    const headers = headersFor(people[rightfulCaller(call)]);
    const answerTo = async (body) =>
      (await (await fetch(`${server.url}/api/v1/${call.name}`, { method: 'POST', headers, body })).json())
        .message;
    const unreadable = ['{"a":', '[]', 'null', new Uint8Array([0xff, 0xfe])];
    expect(await answerTo(unreadable[index % unreadable.length]), call.name).toBe('request.malformed');
    expect(await answerTo('x'.repeat((call.largestBody ?? 65_536) + 1)), call.name).toMatch(/\.tooLarge$/);
  }
});

test.each(calls.filter(({ multipart }) => multipart))('$name refuses broken parts', async (call) => {
  const { server, people } = await stage.enter('start');
  const part = '--b\r\nContent-Disposition: form-data; name="file"\r\n\r\na\r\n';
  for (const [boundary, body, refusal] of [
    ['', `${part}--b--`, 'request.malformed'],
    ['b', part, 'file.incomplete'],
    ['b', '--b\r\nNonsense\r\n\r\n--b--', 'file.incomplete'],
    ['b', `${part.repeat(20)}--b--`, 'request.invalid'],
    ['"b"', `${part.repeat(21)}--b--`, 'request.tooLarge'],
  ]) {
    const headers = {
      ...headersFor(people[rightfulCaller(call)]),
      'Content-Type': `multipart/form-data; boundary=${boundary}`,
    };
    const reply = await fetch(`${server.url}/api/v1/${call.name}`, { method: 'POST', headers, body });
    expect((await reply.json()).message, body).toBe(refusal);
  }
});

test('no address fails a GET or a page, whatever is in it', async () => {
  const { server, people } = await stage.enter('start');
  const pages = [
    ...[
      'b/',
      'rsvp/',
      'widget-business/',
      'widget/booking?code=',
      'frame/',
      'frame/demo?origin=',
      'builder?code=',
    ],
    ...[
      'card-frame/',
      'card-frame/demo?origin=',
      'calendar/',
      'assets/',
      'embed/',
      'desk/',
      'demo/checkout?order_id=',
    ],
    ...['oidc/callback?state=', 'oidc/continue?state=', `${RETURN_PATH.slice(1)}?order_id=`],
  ];
  const reads = calls
    .filter(pathInputOf)
    .map((call) => [`api/v1/${call.name}/`, people[rightfulCaller(call)]]);
  for (const [path, person = {}] of [...reads, ...pages.map((page) => [page])]) {
    for (const odd of ['%00', '%E0%A4%A', '..%2F..%2Fpackage.json', encodeURIComponent('"><img src=x>')]) {
      const reply = await fetch(`${server.url}/${path}${odd}`, {
        headers: headersFor(person),
        redirect: 'manual',
      });
      expect.soft(reply.status, path + odd).toBeLessThan(500);
      if (reply.headers.get('Content-Type')?.includes('html'))
        expect(await reply.text()).not.toContain('<img src=x');
    }
  }
});
