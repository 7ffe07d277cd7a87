import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { listProviders, listTimes } from '../../src/contract/availability';
import { setClientStatus } from '../../src/contract/desk/client-records';
import { getProvider, listReviews } from '../../src/contract/providers';
import { openWidget } from '../../src/contract/widget';
import { startServer } from '../support/server';
import { atClinic, clinicFile, expectRefusal, june, nurse, openClinic } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

const visit = atClinic();

test("a parent's code, or an affiliate's, lists the children, and a child's opens its services", async () => {
  const server = await startServer();
  onTestFinished(server.close);
  for (const code of ['demo-group', btoa('demo-group/lakeside-run-club/RUNCLUB10')]) {
    const { children, services } = await server.call(openWidget, { code });
    expect(children.map(({ state }) => state.name)).toEqual(['Texas', 'New York', 'Arizona']);
    expect(services).toEqual([]);
  }
  const widget = await server.call(openWidget, { code: 'demo' });
  expect(widget).toMatchObject({ parentCode: 'demo-group', kinds: ['facility', 'mobile'], children: [] });
  expect(gzipSync(JSON.stringify(widget)).length).toBeLessThan(5500);
  expect((await fetch(server.url + widget.business.logo)).headers.get('Content-Type')).toBe('image/svg+xml');
  await expectRefusal(server.call(openWidget, { code: 'nobody' }), 'widget.notFound');
});

test('a profile has the mean rating, valid licenses and latest reviews, and the rest come in pages', async () => {
  const reviews = Array.from({ length: 12 }, (_, at) => ({
    author: `Author ${at}`,
    rating: at < 4 ? 4 : 5,
    text: 'Kind.',
    date: `2027-05-${10 + at}`,
  }));
  const licenses = [
    { state: 'NY', expires: '2027-06-01' },
    { state: 'NJ', expires: '2027-05-31' },
  ];
  const server = await openClinic({ providers: [nurse('ana', { reviews, licenses }), nurse('bo')] });
  expect(await server.call(getProvider, { id: 'ana' })).toMatchObject({
    rating: 4.7,
    reviewCount: 12,
    licensedIn: ['NY'],
    reviews: [{ author: 'Author 11' }, { author: 'Author 10' }, { author: 'Author 9' }],
  });
  expect(await server.call(listReviews, { providerId: 'ana', page: 2 })).toMatchObject({
    total: 12,
    reviews: [{ author: 'Author 1' }, { author: 'Author 0' }],
  });
  expect((await server.call(getProvider, { id: 'bo' })).rating).toBeNull();
});

test("a provider's own code offers their services and their time alone", async () => {
  const server = await openClinic({
    providers: [nurse('ana'), nurse('bo', { widgetCode: 'bo', services: ['drip'] })],
  });
  const asBo = { code: 'bo' };
  expect(await server.call(openWidget, asBo)).toMatchObject({
    provider: { id: 'bo' },
    services: [{ id: 'drip' }],
  });
  expect((await server.call(listProviders, { visit }, asBo)).providers).toMatchObject([{ id: 'bo' }]);
  await expectRefusal(server.call(getProvider, { id: 'ana' }, asBo), 'request.notFound');
  await expectRefusal(
    server.call(listTimes, { visit: { ...visit, providerId: 'ana' } }, asBo),
    'provider.notFound',
  );
});

test.each([
  ['live', 'test', 'account.testMode'],
  ['live', 'inactive', 'account.inactive'],
  ['test', 'active', 'business.testMode'],
  ['test', 'test', 'upcoming'],
  ['inactive', 'active', 'business.inactive'],
])('at a business that is %s, a client who is %s gets %s', async (status, clientStatus, expected) => {
  const server = await openClinic();
  const client = await server.newClient();
  await (await demoStaff(server)).call(setClientStatus, { clientId: client.id, status: clientStatus });
  await server.apply(clinicFile({ status }));
  expect((await server.call(openWidget, { code: 'clinic' })).business.status).toBe(status);
  const outcome = await client.book({ visit, start: june(3) }).then(
    (booking) => booking.status,
    (refusal) => refusal.code,
  );
  expect(outcome).toBe(expected);
});
