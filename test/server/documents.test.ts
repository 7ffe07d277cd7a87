import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { deleteDocument, getDocument, listDocuments, renameDocument } from '../../src/contract/documents';
import { atClinic, expectFault, expectRefusal, june, openClinic } from '../support/server-clinic';
import { headersOf, upload } from '../support/server-forms';

const MEGABYTE = 1024 * 1024;
const beginnings = {
  pdf: Buffer.from('%PDF-1.7\n% platelet count\n'),
  jpeg: Buffer.from('ffd8ffe000104a46494600', 'hex'),
  png: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
    'base64',
  ),
};
const bytesOf = (type, size = 500) => Buffer.concat([beginnings[type]], size);
const fileOf = (type, size = 500, name = `scan.${type}`) => new File([bytesOf(type, size)], name);

async function withClient() {
  const server = await openClinic();
  const client = await server.newClient();
  return { server, client, add: (file, fields = {}) => upload(server, client, file, fields) };
}

test('a document is added, stored sealed, viewed after a restart, renamed and deleted', async () => {
  const { server, client, add } = await withClient();
  const booking = await client.book({ visit: atClinic(), start: june(3) });
  const name = 'Анализ <b>"Phương"</b>';
  const report = await add(fileOf('pdf', 500, 'Xét nghiệm.pdf'), { name, refId: booking.id });
  expect(report).toMatchObject({ name, fileName: 'Xét nghiệm.pdf', size: 500, bookingId: booking.id });
  const photo = await add(fileOf('png'));
  expect(await client.call(listDocuments, {})).toEqual([photo, report]);

  const stored = await server.db.selectFrom('documents').selectAll().orderBy('id').executeTakeFirst();
  expect(Buffer.from(stored.content).includes('platelet')).toBe(false);
  expect(JSON.stringify(stored)).not.toContain('Анализ');

  await server.restart();
  expect(await client.call(getDocument, { id: report.id })).toEqual({
    ...report,
    fileName: 'Анализ <b>"Phương"<-b>.pdf',
    base64: bytesOf('pdf').toString('base64'),
  });
  await client.call(renameDocument, { id: report.id, name: ' Labs ' });
  await client.call(deleteDocument, photo);
  expect(await client.call(listDocuments, {})).toEqual([{ ...report, name: 'Labs' }]);
  await expectRefusal(client.call(getDocument, { id: photo.id }), 'request.notFound');
});

test('content decides the type and the ending, whatever the name says', async () => {
  const { add } = await withClient();
  expect(await add(fileOf('jpeg', 500, '../photos/card.html'))).toMatchObject({
    contentType: 'image/jpeg',
    fileName: 'card.jpg',
  });
  for (const content of [
    '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'GIF89a',
    'a,b\n1,2',
    'PK\x03\x04',
    '%',
  ]) {
    await expectRefusal(add(new File([content], 'scan.pdf', { type: 'application/pdf' })), 'file.wrongType');
  }
});

test('a bad upload names its cause, and leaves the other files alone', async () => {
  const { client, add } = await withClient();
  const largest = [await add(fileOf('pdf', 5 * MEGABYTE)), await add(fileOf('jpeg', 2 * MEGABYTE))];
  await expectRefusal(add(new File([], 'scan.pdf')), 'file.empty');
  await expectRefusal(add(fileOf('png', 2 * MEGABYTE + 1)), 'file.imageTooLarge');
  await expectRefusal(add(fileOf('pdf', 5 * MEGABYTE + 1)), 'file.tooLarge');
  await expectRefusal(add(fileOf('pdf', 20 * MEGABYTE)), 'file.tooLarge');
  await expectFault(add('not a file'), 'file', 'field.invalid');
  await expectFault(add(fileOf('pdf'), { name: ' ' }), 'name', 'field.required');
  expect(await client.call(listDocuments, {})).toEqual(largest.toReversed());
  expect(Buffer.from((await client.call(getDocument, { id: largest[0].id })).base64, 'base64')).toHaveLength(
    5 * MEGABYTE,
  );
});

test('an upload that is cut short or dropped leaves nothing, and is no fault of the server', async () => {
  const { server, client } = await withClient();
  const logged = vi.spyOn(server.context.log, 'error');
  const url = `${server.url}/api/v1/UploadMedia`;
  const headers = { ...headersOf(client), 'Content-Type': 'multipart/form-data; boundary=cut' };
  const body = '--cut\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n%PDF-1.7';
  const reply = await fetch(url, { method: 'POST', headers, body });
  expect(await reply.json()).toMatchObject({ statusCode: 400, message: 'file.incomplete' });

  const dropped = request(url, { method: 'POST', headers: { ...headers, Expect: '100-continue' } });
  await once(dropped, 'continue');
  dropped.write(body, () => dropped.destroy());
  await once(dropped, 'error');
  await server.restart();
  expect(await client.call(listDocuments, {})).toEqual([]);
  expect(logged).not.toHaveBeenCalled();
});

test('a client keeps at most 100 documents', async () => {
  const { add } = await withClient();
  for (let count = 0; count < 100; count++) await add(fileOf('png'));
  await expectRefusal(add(fileOf('png')), 'file.tooMany');
});
