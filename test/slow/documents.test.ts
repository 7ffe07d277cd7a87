import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { listDocuments } from '../../src/contract/documents';
import { logInFromHeader } from '../support/booking-steps';
import { pdfOf } from '../support/sample-pdf';
import { follow, heading, inspect, press, see, widths } from '../support/screen';
import { openServer, openSite } from '../support/site';

const file = (name, content, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

/** Noise, which like a phone's photo is far over the limit. */
async function largePhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
    const pixels = new ImageData(3000, 2000);
    pixels.data.forEach((_, index) => {
      pixels.data[index] = index % 4 === 3 ? 255 : 96 + Math.random() * 64;
    });
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.95);
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

const hasInk = (canvas) =>
  canvas
    .getContext('2d')
    .getImageData(0, 0, canvas.width, canvas.height)
    .data.some((value, index, all) => index % 4 === 0 && value < 128 && all[index + 3] > 0);

async function atUpload(options = {}) {
  const server = await openServer();
  const ours = ['script', 'connect', 'img'].map((kind) => `${kind}-src ${server.url}`).join('; ');
  const page = await openSite(server, undefined, {
    headers: { 'Content-Security-Policy': `default-src 'none'; ${ours}` },
    ...options,
  });
  await logInFromHeader(page);
  await follow(page, 'Documents');
  await see(page, 'No documents yet');
  await press(page, 'Add documents');
  const stored = async () => (await server.signIn('client@example.com')).call(listDocuments, {});
  const row = (name) => page.getByRole('listitem').filter({ hasText: name });
  return {
    page,
    stored,
    row,
    choose: (...files) => page.getByLabel('Choose files or photos').setInputFiles(files),
  };
}

test.each(widths)('at %i px, documents are added together, previewed, renamed and deleted', async (width) => {
  const { page, stored, row, choose } = await atUpload({ width });
  const [pdf, photo] = [await pdfOf(2), await largePhoto(page)];
  expect(photo.length).toBeGreaterThan(2 * 1024 ** 2);
  await choose(
    file('Анализы <b>Nguyễn.pdf', pdf),
    file('notes.pdf', 'Only text, whatever its name.', 'application/pdf'),
    file('empty.png', ''),
    file('scan.pdf', Buffer.concat([pdf, Buffer.alloc(5 * 1024 ** 2)])),
    file('IMG_0042.JPG', photo),
  );
  await see(row('IMG_0042'), 'Uploaded');
  await see(row('Анализы <b>Nguyễn.pdf'), 'Uploaded');
  await see(row('notes.pdf'), 'isn’t a PDF, JPEG or PNG');
  await see(row('empty.png'), 'That file is empty');
  await see(row('scan.pdf'), 'That file is too large');
  await inspect(page, 'upload');
  expect((await stored()).map(({ size }) => size <= 2 * 1024 ** 2)).toEqual([true, true]);

  await press(page, 'Continue');
  await see(page, 'IMG_0042');
  await inspect(page, 'documents');
  await press(page, /^Анализы <b>Nguyễn/);
  await expect.poll(() => page.locator('canvas').nth(1).evaluate(hasInk)).toBe(true);
  await inspect(page, 'document');
  const download = page.waitForEvent('download');
  await press(page, 'Download');
  expect((await readFile(await (await download).path())).equals(pdf)).toBe(true);

  const dialog = page.getByRole('dialog');
  await press(page, 'Rename');
  await dialog.getByLabel('Document name').fill(' ');
  await press(dialog, 'Save');
  await see(dialog, 'Document name: Please fill this in.');
  await dialog.getByLabel('Document name').fill('June labs');
  await press(dialog, 'Save');
  await heading(page, 'June labs').waitFor();
  await press(page, 'Back');

  await press(page, /^IMG_0042/);
  await expect.poll(() => page.locator('canvas').evaluate(hasInk)).toBe(true);
  await press(page, 'Delete');
  await press(dialog, 'Delete');
  await see(page, 'The document was deleted.');
  expect(await stored()).toMatchObject([{ name: 'June labs' }]);
});

test('a dropped upload shows its progress, leaves the others alone, and can be sent again', async () => {
  const { page, stored, row, choose } = await atUpload();
  const first = new Promise((resolve) => page.route('**/UploadMedia', resolve, { times: 1 }));
  await choose(file('one.pdf', await pdfOf(1)), file('two.pdf', await pdfOf(2)));
  await page.getByRole('progressbar', { name: 'one.pdf' }).waitFor();
  await (await first).abort();
  await see(row('one.pdf'), 'That file didn’t arrive whole');
  await see(row('two.pdf'), 'Uploaded');
  await press(row('one.pdf'), 'Retry');
  await see(row('one.pdf'), 'Uploaded');
  expect((await stored()).map(({ name }) => name).sort()).toEqual(['one', 'two']);
});

test.each([
  ['a long PDF', () => pdfOf(12), 'These are the first pages.'],
  ['a damaged PDF', () => '%PDF-1.7\nnothing more\n%%EOF', 'This file cannot be shown here.'],
])('%s says what the preview leaves out', async (_, content, text) => {
  const { page, choose } = await atUpload();
  await choose(file('report.pdf', await content()));
  await see(page, 'Uploaded');
  await press(page, 'Continue');
  await press(page, /^report/);
  await expect.poll(() => page.locator('form').textContent()).toContain(text);
});
