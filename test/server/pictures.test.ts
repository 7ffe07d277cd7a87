import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { getProvider } from '../../src/contract/providers';
import { openWidget } from '../../src/contract/widget';
import { atClinic, clinicFile, drip, june, nurse, openClinic } from '../support/server-clinic';

const folder = mkdtempSync(join(tmpdir(), 'wellness-'));
afterAll(() => rmSync(folder, { recursive: true }));

const teal = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } });
const svg = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><rect width="9" height="9"/></svg>`;

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const widgetOf = (server) => server.call(openWidget, { code: 'clinic' });

async function fetched(server, address) {
  const reply = await fetch(new URL(address, server.url));
  const { width, height, exif } = await sharp(await reply.bytes()).metadata();
  return { type: reply.headers.get('Content-Type'), width, height, exif };
}

test("a phone's photo is stored small and upright, without the camera's notes", async () => {
  const taken = teal(3000, 2000)
    .withExif({ IFD0: { Make: 'Phone' } })
    .withMetadata({ orientation: 6 });
  const server = await openClinic({
    services: [{ ...drip, photo: saved('phone.jpg', await taken.jpeg().toBuffer()) }],
  });
  const [{ photo }] = (await widgetOf(server)).services;
  expect(await fetched(server, photo)).toEqual({
    type: 'image/webp',
    width: 480,
    height: 720,
    exif: undefined,
  });
});

test('one file as logo, photo and portrait gets the size of each', async () => {
  const file = saved('all.png', await teal(1600, 400).png().toBuffer());
  const server = await openClinic({
    logo: file,
    services: [{ ...drip, photo: file }],
    providers: [nurse('ana', { portrait: file })],
  });
  const { business, services } = await widgetOf(server);
  const { portrait } = await server.call(getProvider, { id: 'ana' });
  const pictures = await Promise.all(
    [business.logo, services[0].photo, portrait].map((each) => fetched(server, each)),
  );
  expect(pictures.map(({ width }) => width)).toEqual([800, 720, 256]);
  expect(business.logoRatio).toBe(4);
});

test('a picture that cannot be used is named, and the file in force stands', async () => {
  const server = await openClinic();
  const png = await teal(600, 600).png().toBuffer();
  const vast = Buffer.from(png);
  for (const offset of [16, 20]) vast.writeUInt32BE(20_000, offset);
  const heavy = saved('heavy.png', png);
  truncateSync(heavy, 40 * 2 ** 20);

  for (const [photo, message] of [
    [saved('words.png', 'Hello'), /services\.0\.photo: .*words\.png cannot be read as a picture/],
    [saved('words.svg', 'Hello'), /services\.0\.photo: .*words\.svg cannot be read as a picture/],
    [saved('cut.png', png.subarray(0, 200)), /cut\.png cannot be read as a picture/],
    [saved('vast.png', vast), /vast\.png is 20000 by 20000 pixels\. Save it with at most 100 million/],
    [heavy, /heavy\.png is over 30 MB/],
  ]) {
    await expect(server.apply(clinicFile({ services: [{ ...drip, photo }] }))).rejects.toThrow(message);
  }
  expect((await widgetOf(server)).services).toHaveLength(3);
});

async function logoInMail(server) {
  const client = await server.newClient();
  await client.book({ visit: atClinic(), start: june(10) });
  return /<img src="([^"]+)"/.exec((await server.outbox(client.email))[0].html)?.[1];
}

test.each([
  ['square', 24, 24, 88],
  ['wide', 240, 40, 528],
  ['very wide', 800, 20, 1000],
])('a %s logo is in mail as a PNG that fits the letter', async (_, width, height, inMail) => {
  const server = await openClinic({ logo: saved(`${width}.svg`, svg(width, height)) });
  expect((await widgetOf(server)).business.logoRatio).toBe(width / height);
  expect(await fetched(server, await logoInMail(server))).toMatchObject({
    type: 'image/png',
    width: inMail,
    height: 88,
  });
});

test('mail has a logo on the web as it is, and no picture without a logo', async () => {
  const logo = 'https://www.example.com/logo.png';
  const server = await openClinic({ logo });
  expect(await logoInMail(server)).toBe(logo);
  expect((await widgetOf(server)).business.logoRatio).toBeNull();
  expect(await logoInMail(await openClinic())).toBeUndefined();
});

test('a logo that cannot be drawn for mail is not found, like one that was never stored', async () => {
  const server = await openClinic({ logo: saved('open.svg', '<svg viewBox="0 0 9 9"><g>') });
  expect((await fetch(await logoInMail(server))).status).toBe(404);
  expect((await fetch(`${server.url}/assets/abc123/mail.png`)).status).toBe(404);
});
