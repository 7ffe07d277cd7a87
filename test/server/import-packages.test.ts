import { expect, test } from 'vitest';
import { importFile } from '../../src/contract/desk/imports';
import { listPurchases } from '../../src/contract/shop';
import { atClinic, june, openClinic } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';
import { postForm } from '../support/server-forms';

async function openImport() {
  const server = await openClinic({
    packages: [{ key: 'six', name: 'Six Drips', price: 900, services: [{ service: 'drip', count: 6 }] }],
  });
  const admin = await demoStaff(server);
  const send = async (lines: string[], choices = {}, step = 'import') => {
    const file = new File([lines.join('\r\n')], 'old.csv');
    const input = { file, step, kind: 'packages', run: 'one-import', choices: JSON.stringify(choices) };
    return postForm(server, admin, importFile, input);
  };
  return { server, send };
}

test('package balances come in once, as another system words them, and pay for visits', async () => {
  const { server, send } = await openImport();
  const client = await server.newClient('pat@example.com');
  const lines = [
    '\uFEFFOutstanding series',
    'Client Name;Email;Pricing Option;Service;Sessions Remaining;Price Paid;Expiration Date',
    'Example, Pat;PAT@example.com;Six drips;;4 of 6;;31/12/2027',
    'Lee Sample;lee@example.com;Duo;Drip;1/2;"1.044,00";never',
    'Lee Sample;lee@example.com;Duo;Saline bag;2 sessions;"1.044,00";never',
    'Lee Sample;lee@example.com;Old;Drip;3;;01/02/2020',
    'Lee Sample;lee@example.com;Spent;Drip;0;;',
    'Total;;;;10;;',
  ];
  expect(await send(lines)).toMatchObject({ counts: null, questions: [{ name: 'Saline bag' }] });
  const choices = { answers: { 'service:Saline bag': 'fluids' } };
  expect((await send(lines, choices, 'preview')).counts).toEqual({ added: 3, known: 0, leftOut: 2 });
  expect((await send(lines, choices)).counts).toEqual({ added: 3, known: 0, leftOut: 2 });
  const held = await server.db
    .selectFrom('packageServices')
    .select(['count', 'value'])
    .orderBy('value')
    .execute();
  expect(held).toEqual([
    { count: 1, value: 29850 },
    { count: 2, value: 44700 },
    { count: 4, value: 60000 },
  ]);

  expect((await client.book({ visit: atClinic(), start: june(3) })).billing.bill.total).toBe(0);
  expect((await send(lines, choices)).counts).toEqual({ added: 0, known: 3, leftOut: 2 });
  expect((await client.call(listPurchases, {})).packages).toMatchObject([
    { name: 'Six Drips', lastDay: '2027-12-31', services: [{ left: 3, count: 6 }] },
  ]);
  expect(await server.outbox('lee@example.com')).toEqual([]);
});

test('each bad row is named, and nothing comes in', async () => {
  const { send } = await openImport();
  const { counts, mistakes } = await send([
    'Name,Service,Remaining,Sessions',
    'Pat Example,Drip,2.5,6',
    'Pat Example,Drip,7,6',
    'Pat Example,Drip,,6',
    ',Drip,1,6',
  ]);
  expect([counts, mistakes.map(({ code }) => code)]).toEqual([
    null,
    ['notUses', 'moreThanBought', 'packageIncomplete', 'noClient'],
  ]);
});
