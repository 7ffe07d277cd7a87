import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readBusinessFile } from '../../../src/server/platform/catalog/read-business-file';
import { enterEmptyFolder, refusal, succeed, wellness } from '../../support/command-line';
import { demoFile } from '../../support/server';

beforeEach(() => void enterEmptyFolder());

const business = () => readBusinessFile('clinic.yaml').document.businesses[0];

test('away from a terminal it asks nothing, and prints the snippet', async () => {
  const printed = await succeed('init', { PUBLIC_URL: 'https://book.example.com' });
  expect(printed).toContain('<script src="https://book.example.com/embed/wellness.js?code=');
  expect(printed).toContain(
    '<wellness-booking code="my-clinic" api="https://book.example.com" routing="hash">',
  );
  expect(readdirSync('.')).toEqual(['clinic.schema.json', 'clinic.yaml']);
  expect(business()).toMatchObject({ code: 'my-clinic', allowedOrigins: [] });
});

test('taking every default at a terminal allows no other site', async () => {
  await wellness('init', {}, Array(8).fill(''));
  expect(business().allowedOrigins).toEqual([]);
});

test('the settings that it shows as comments work too', async () => {
  await succeed('init');
  writeFileSync(
    'logo.png',
    await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  writeFileSync('clinic.yaml', readFileSync('clinic.yaml', 'utf8').replace(/ # ([a-z]\w+: )/g, ' $1'));
  expect(business()).toMatchObject({
    holidays: ['2030-12-25'],
    providers: [{ licenses: [{ expires: '2030-06-30' }] }],
  });
});

test('at a terminal it asks, and asks again after an answer that will not do', async () => {
  const typed = [
    'Señor: Drip #1',
    '6175550100',
    '',
    '5 Elm St #2',
    'Boston',
    '21',
    '02134',
    'Eastern',
    '',
    'www.example.com/book',
  ];
  const { code, stdout } = await wellness('init', {}, typed);
  expect(code).toBe(0);
  expect(stdout).toContain('Write a five-digit ZIP code.');
  expect(business()).toMatchObject({
    code: 'senor-drip-1',
    name: 'Señor: Drip #1',
    phone: '6175550100',
    state: 'MA',
    timeZone: 'America/New_York',
    allowedOrigins: ['https://www.example.com'],
    facilities: [{ address: { line1: '5 Elm St #2', zip: '02134' } }],
    providers: [{ licenses: [{ state: 'MA' }] }],
  });
});

test.each([
  ['localhost:5173/book', 'http://localhost:5173'],
  ['127.0.0.1:8080', 'http://127.0.0.1:8080'],
  ['https://localhost:5173', 'https://localhost:5173'],
  ['localhost.example.com', 'https://localhost.example.com'],
])('the site %s is allowed as %s', async (site, origin) => {
  await wellness('init', {}, [...Array(7).fill(''), site]);
  expect(business().allowedOrigins).toEqual([origin]);
});

test('it writes nothing when the questions are broken off, and never overwrites a business file', async () => {
  expect((await wellness('init', {}, ['A name'])).code).toBe(1);
  expect(readdirSync('.')).toEqual([]);
  expect((await wellness('init --yes', {}, [])).code).toBe(0);

  writeFileSync('clinic.yaml', 'mine');
  rmSync('clinic.schema.json');
  expect(await refusal('init')).toContain('clinic.yaml exists already');
  await succeed('init --schema-only');
  expect(readdirSync('.')).toContain('clinic.schema.json');
  expect(readFileSync('clinic.yaml', 'utf8')).toBe('mine');
});

test('the JSON Schema passes the new file and the demo, and catches slips', async () => {
  await succeed('init');
  const validate = new Ajv({ validateFormats: false }).compile(
    JSON.parse(readFileSync('clinic.schema.json', 'utf8')),
  );
  const errorsIn = (content) =>
    validate(content) ? [] : validate.errors.map(({ instancePath }) => instancePath);
  const written = readFileSync('clinic.yaml', 'utf8');
  expect(errorsIn(parse(written))).toEqual([]);
  expect(errorsIn(demoFile())).toEqual([]);
  expect(errorsIn(parse(written.replace('buffer:', 'bufer:')))).toEqual(['/businesses/0/services/0']);
  expect(errorsIn(parse(written.replace('price: 35', 'price: $35')))).toEqual([
    '/businesses/0/services/1/price',
  ]);
});
