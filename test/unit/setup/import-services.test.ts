import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { readBusinessFile } from '../../../src/server/platform/catalog/read-business-file';
import { enterEmptyFolder, succeed, wellness } from '../../support/command-line';

const clinic = `format: 1
businesses:
  - code: clinic # ours
    name: Example Clinic
    phone: (617) 555-0100
    state: MA
    timeZone: America/New_York
    categories: [{ key: iv, name: { en: IV therapy, es: Sueros } }]
    services:
    - key: drip
      name: Drip
      category: iv
      duration: 45
      price: 199 # since June
    # Nobody yet.
    providers: []
`;

beforeEach(() => {
  enterEmptyFolder();
  writeFileSync('clinic.yaml', clinic);
});

const saved = () => readFileSync('clinic.yaml', 'utf8');
const newServices = () => readBusinessFile('clinic.yaml').document.businesses[0].services.slice(1);

function importing(content: string | Buffer, ...flags: string[]) {
  writeFileSync('prices.csv', content);
  return wellness(['import', 'services', 'prices.csv', ...flags]);
}

const plain = 'Service,Category,Duration,Price\nMyers’ Cóctel,Sueros,90,1299.00\nB12,Shots,10,35.50\n';
const withCodes = (codes) =>
  Buffer.from(
    plain.replace(/[’ó]/g, (letter) => codes[letter]),
    'latin1',
  );

test('new services are added to the text of the file, once, and all else stays as it was', async () => {
  expect((await importing(plain, '--dry-run')).stdout).toContain(
    '+ myers-coctel: Myers’ Cóctel, 90 min, 1299.00',
  );
  expect(saved()).toBe(clinic);

  await importing(plain);
  const added = `    - key: myers-coctel
      name: Myers’ Cóctel
      category: iv
      duration: 90
      price: 1299
    - key: b12
      name: B12
      category: shots
      duration: 10
      price: 35.5
`;
  const expected = clinic
    .replace('} }]', '} }, { key: shots, name: Shots }]')
    .replace('    # Nobody', `${added}$&`);
  expect(saved()).toBe(expected);
  expect((await importing(plain)).stdout).toBe('Added 0 services to clinic.yaml; 2 there already.\n');
  expect(saved()).toBe(expected);
});

test.each(
  Object.entries({
    'a byte order mark and CRLF': `\ufeff${plain.replaceAll('\n', '\r\n')}`,
    'old Mac line ends': plain.replaceAll('\n', '\r'),
    'UTF-16 with tabs': Buffer.from(`\ufeff${plain.replaceAll(',', '\t')}`, 'utf16le'),
    'big-endian UTF-16 with no mark': Buffer.from(plain, 'utf16le').swap16(),
    'Windows-1252': withCodes({ '’': '\x92', ó: '\xf3' }),
    'Mac Roman': withCodes({ '’': '\xd5', ó: '\x97' }),
    'accents apart from their letters': plain.normalize('NFD'),
    'bars and spaces': plain.replaceAll(',', ' | '),
    'quotes and spaces': plain.replace(/[^,\n]+/g, ' "$&" '),
    'a title, blank rows and totals': `Price list, June\n,,,\n${plain.replace('\nB12', '\n\n  \nB12')}Total,,100,1334.50\n,,,`,
    'a separator at the end of each row': plain.replace(/0\n/g, '0,\n'),
    'a header on each page': plain.replace('\nB12', '\nService,Category,Duration,Price\nB12'),
    'European numbers':
      'sep=;\nNombre;Categoría;Duración;Precio\nMyers’ Cóctel;Sueros;1 h 30;1.299\nB12;Shots;0:10;35,50',
    'other headings':
      'COST,PRICE ($),length (hrs),Group,Treatment_Name\n5,"$1,299",1.5,IV Therapy,Myers’ Cóctel\n1,$35.50,0.167,Shots,B12',
    cents: 'Name,Category,Minutes,Price (cents)\nMyers’ Cóctel,Sueros,90,129900\nB12,Shots,10,3550',
  }),
)('a list with %s reads the same', async (_, content) => {
  expect(await importing(content)).toMatchObject({ code: 0 });
  expect(newServices()).toEqual([
    { key: 'myers-coctel', name: 'Myers’ Cóctel', category: 'iv', duration: 90, price: 1299 },
    { key: 'b12', name: 'B12', category: 'shots', duration: 10, price: 35.5 },
  ]);
});

const header = 'Name,Duration,Price\n';
const cyrillic = Buffer.from(`${header}\xcc\xe0\xf1\xf1\xe0\xe6,60,80\n`, 'latin1');

test.each([
  [
    'Name;Duration;Price\nNAD;240;1.299',
    ':2: Price "1.299": This could be 1299 or 1.299',
    '--decimal=comma',
    { price: 1299 },
  ],
  [
    `${header}NAD,4,500`,
    ':2: Duration "4": This could be minutes or hours',
    '--duration-unit=hours',
    { duration: 240 },
  ],
  [
    'Name,Duration,Our fee\nNAD,240,500',
    ':1: No column holds price',
    '--column=price=Our fee',
    { price: 500 },
  ],
  [
    'Name,Duration,Price (old),Price (new)\nNAD,240,5,6',
    ':1: Both "Price (old)" and',
    '--column=price=Price (new)',
    { price: 6 },
  ],
])(
  'what is in doubt is refused with the flag that settles it: %#',
  async (content, reason, flag, service) => {
    const { code, stderr } = await importing(content);
    expect(code).toBe(1);
    expect(stderr).toContain(`prices.csv${reason}`);
    expect(stderr).toContain(flag.split('=')[0]);
    await importing(content, flag);
    expect(newServices()).toMatchObject([service]);
  },
);

test.each([
  [`${header}A,10,5\nB,10,1,299.00`, ':3: This row has 4 cells and the header has 3. Put quotes'],
  [`${header}A,10,5\n\nB,10,`, ':4: The service has no price'],
  [`${header}A,,5`, ':2: The service has no duration'],
  [`${header},10,5`, ':2: The service has no name'],
  [`${header}A,10,5\na,10,6`, ':3: Line 2 has the same service at another price'],
  [`${header}A,10,5\n"B,10,5\nC,10,5`, ':3: A quote opens here and is never closed'],
  [`${header}"A,10,5\nB 5" long,10,5`, ':2: A quote opens here and is never closed'],
  [header, ':1: There are no rows below this header'],
  ['', ': This file is empty'],
  ['PK\x03\x04', ': This is a workbook or an archive, not text. Save the sheet as CSV'],
])('%j is refused with its line, and changes nothing', async (content, reason) => {
  expect(await importing(content)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`prices.csv${reason}`),
  });
  expect(saved()).toBe(clinic);
});

test('one name in two lengths is two services, and a known service keeps its own price', async () => {
  const list =
    'Name,Duration,Price,Add-on\nMassage,60,€80,\nMassage,90,€110,no\nDRIP,45,€250,\nBoost,,€20,yes';
  const { stderr } = await importing(list);
  expect(stderr).toContain(
    'prices.csv:4: clinic.yaml has drip with another price or duration, and keeps its own.',
  );
  expect(stderr).toContain('prices.csv:2: The business charges in USD.');
  expect(newServices()).toMatchObject([
    { key: 'massage', category: 'services' },
    { key: 'massage-90' },
    { key: 'boost', addOn: true, duration: 0 },
  ]);
  expect((await importing(list)).stdout).toContain('Added 0 services');
});

test('with several businesses it asks which, and a list that they share is not touched', async () => {
  const other = '  - { <<: *first, code: other }\n';
  writeFileSync('clinic.yaml', clinic.replace('- code:', '- &first\n    code:') + other);
  expect((await importing(plain)).stderr).toContain('--business and one of: clinic, other.');
  for (const code of ['clinic', 'other']) {
    expect((await importing(plain, '--business', code)).stderr).toContain('is shared through a YAML anchor');
  }
});

test('a file that was saved on Windows keeps its line ends', async () => {
  writeFileSync('other.yaml', clinic.replaceAll('\n', '\r\n'));
  writeFileSync('prices.csv', plain);
  await succeed('import services prices.csv --into other.yaml');
  expect(readFileSync('other.yaml', 'utf8')).toMatch(/^([^\n]*\r\n){26}$/);
});

test('an encoding that is named, but wrong, garbles nothing', async () => {
  expect((await importing(cyrillic, '--encoding=utf-8')).stderr).toContain('prices.csv: This is not utf-8.');
});

test('an encoding that was guessed is named, with the accents that it gives', async () => {
  const { stderr } = await importing(Buffer.from(`${header}Café,60,80\n`, 'latin1'));
  expect(stderr).toMatch(/Read as windows-1252, which gives: Café.*--encoding/);
});

test('an accent far down a long file is read', async () => {
  const filler = Array.from({ length: 3000 }, (_, at) => `${'Old service '.repeat(3)}${at},10,5,Y\n`).join(
    '',
  );
  for (const encoding of ['utf8', 'latin1', 'utf16le'] as const) {
    const list = Buffer.from(`Name,Duration,Price,Archived\n${filler}Café,10,5,N`, encoding);
    expect((await importing(list, '--dry-run')).stdout).toContain('+ cafe: Café');
  }
});

test('a file past the stated size is refused unread', async () => {
  writeFileSync('prices.csv', plain);
  truncateSync('prices.csv', 3 * 2 ** 30);
  expect((await wellness(['import', 'services', 'prices.csv'])).stderr).toContain('is over 50 MB');
});

test('variations are services of their own, and archived rows are left out', async () => {
  const { stderr } = await importing(
    "Item Name,Variation Name,Duration,Price,Archived\nBotox,Forehead,30,200,N\nBotox,Crow's feet,30,180,N\nFacial,Regular,60,90,N\nPeel,Regular,,variable,Y",
  );
  expect(stderr).toContain('prices.csv:5: Left out, as archived.');
  expect(newServices().map(({ name }) => name)).toEqual([
    'Botox – Forehead',
    "Botox – Crow's feet",
    'Facial',
  ]);
});

test.each([
  ['Jo\x8bo', 'João'],
  ['L\xf3pez', 'López'],
  ['Mu\xf1oz', 'Muñoz'],
  ['O\x92Brien', 'O’Brien'],
  ['Laser \x96 face', 'Laser – face'],
])('a script needs no flag for an accent that can be read only one way: %#', async (bytes, name) => {
  await importing(Buffer.from(`${header}${bytes},60,80\n`, 'latin1'));
  expect(newServices()).toMatchObject([{ name }]);
});

test.each([
  ['Lu\x92s', 'macintosh', 'Luís'],
  ['Mu\x96oz', 'macintosh', 'Muñoz'],
  ['\xe7ngel', 'macintosh', 'Ángel'],
  ['Erd\xf5s', 'windows-1250', 'Erdős'],
  ['\xa3ukasz', 'windows-1250', 'Łukasz'],
  ['Dvo\xf8\xe1k', 'windows-1250', 'Dvořák'],
  ['\xcc\xe0\xf1\xf1\xe0\xe6', 'windows-1251', 'Массаж'],
])('accents in doubt are not imported on a guess: %#', async (bytes, encoding, name) => {
  const file = Buffer.from(`${header}${bytes},60,80\n`, 'latin1');
  expect((await importing(file)).stderr).toMatch(new RegExp(`--encoding ${encoding} +${name}`));
  expect(newServices()).toEqual([]);
  await importing(file, `--encoding=${encoding}`);
  expect(newServices()).toMatchObject([{ name }]);
});

test('a terminal asks which spelling is right', async () => {
  writeFileSync('prices.csv', Buffer.from(`${header}Lu\x92s,60,80\n`, 'latin1'));
  const { stderr } = await wellness('import services prices.csv', {}, ['-', '2']);
  expect(stderr).toMatch(/1 {2}Lu’s\n +2 {2}Luís/);
  expect(newServices()).toMatchObject([{ name: 'Luís' }]);
});

test('a terminal is asked even where a script would guess, and is shown an accent far down the file', async () => {
  const filler = Array.from({ length: 5000 }, (_, at) => `Café ${at},10,5,Y\n`).join('');
  const list = `Name,Duration,Price,Archived\n${filler}Kami\xf1ski,10,5,N`;
  writeFileSync('prices.csv', Buffer.from(list, 'latin1'));
  const { stderr } = await wellness('import services prices.csv', {}, ['3']);
  expect(stderr).toMatch(/1 {2}Café, Kamiñski\n.*\n +3 {2}Café, Kamiński/);
  expect(newServices()).toMatchObject([{ name: 'Kamiński' }]);
});

test('a row that is there twice does not make Regular a variation', async () => {
  await importing('Item Name,Variation Name,Duration,Price\nFacial,Regular,60,90\nFacial,Regular,60,90');
  expect(newServices().map(({ name }) => name)).toEqual(['Facial']);
});

const unit = { en: 'unit', es: 'unidad', fr: 'unité', pt: 'unidade' };
const tags = [
  ...[
    '$13/unit',
    '13 per unit',
    '$13 a unit',
    '13 / Units',
    '$13/u',
    '13 por unidad',
    '13 $ l’unité',
    '13 € par unité',
    'R$ 13 a unidade',
    '13/un.',
  ].map((tag) => [tag, { price: 13, unit }]),
  ...[
    'From $650',
    '650+',
    '$650 and up',
    'Starting at $650.00',
    'starts at: 650',
    'Desde $650',
    '650 o más',
    'À partir de 650 €',
    'dès 650',
    'A partir de R$ 650',
  ].map((tag) => [tag, { price: 650, priceFrom: true }]),
  ['From $12.50/unit', { price: 12.5, priceFrom: true, unit }],
  ['$12+ per unit', { price: 12, priceFrom: true, unit }],
  ['$90 per thread', { price: 90, unit: 'thread' }],
  ['$150/session', { price: 150 }],
];

test('prices by the unit and starting prices are read, in four languages', async () => {
  await importing(`Name;Duration;Price\n${tags.map(([tag], at) => `S${at};30;${tag}`).join('\n')}`);
  expect(
    newServices().map(({ price, priceFrom, unit }, at) => [tags[at][0], { price, priceFrom, unit }]),
  ).toEqual(tags);
});

test.each(['$80/hour', '$99 a month', 'per unit', 'From'])('%s is no price', async (tag) => {
  expect((await importing(`Name,Duration,Price\nLaser,30,${tag}`)).code).toBe(1);
});

test('a taxable column is read, and says so where there is no rate to go with it', async () => {
  const list = 'Name,Duration,Price,Taxable\nA,30,60,Yes\nB,30,60,8.25%\nC,30,60,Exempt\nD,30,60,';
  expect((await importing(list)).stderr).toContain(
    'prices.csv:2: This is taxable, but the business has no taxPercent',
  );
  expect(saved()).not.toContain('taxable');

  writeFileSync('clinic.yaml', clinic.replace('state: MA', 'state: MA\n    taxPercent: 6.25'));
  await importing(list);
  expect(newServices().map(({ taxable }) => taxable)).toEqual([true, true, undefined, undefined]);
});
