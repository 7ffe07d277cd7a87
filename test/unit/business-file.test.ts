import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterAll, expect, test } from 'vitest';
import { businessFile } from '../../src/domain/catalog/business-file';
import { checkBusinessFile, readBusinessFile } from '../../src/server/platform/catalog/read-business-file';
import { clinicFile, nurse } from '../support/server-clinic';

const folder = mkdtempSync(join(tmpdir(), 'wellness-'));
afterAll(() => rmSync(folder, { recursive: true }));

const good = `format: 1
businesses:
  - code: boston
    name: Example Clinic
    phone: (617) 555-0100
    state: MA
    timeZone: America/New_York
    facilities:
      - key: main
        name: Main
        address: { line1: 1 Example St, city: Boston, state: MA, zip: 02134 }
    categories: [{ key: iv, name: IV }]
    services:
      - key: drip
        name: Drip
        category: iv
        duration: 45
        price: 19.99
    providers:
      - key: ana
        name: Ana
        licenses: [{ state: MA }]
        hours:
          main: { fri-mon: 22:00-02:00, sat: [13:00-15:00, 09:00-12:00] }
`;

function read(text) {
  writeFileSync(join(folder, 'clinic.yaml'), text);
  return v.parse(businessFile, readBusinessFile(join(folder, 'clinic.yaml')).document).businesses[0];
}

test('dollars become cents, a ZIP code keeps its zero, and hours are read by day', () => {
  const { services, facilities, providers } = read(good);
  expect(services[0].price).toBe(1999);
  expect(facilities[0].address.zip).toBe('02134');
  const night = [{ opens: 1320, closes: 1560 }];
  const saturday = [
    { opens: 540, closes: 720 },
    { opens: 780, closes: 900 },
  ];
  expect(providers[0].hours.main).toEqual([night, [], [], [], night, saturday, night]);
});

test.each([
  ['price: 19.99', 'price: $20', ':18: businesses.0.services.0.price: Write an amount in dollars'],
  ['price: 19.99', 'price: 19.999', ':18: businesses.0.services.0.price: Write an amount in dollars'],
  ['price: 19.99', 'prize: 20', ':18: businesses.0.services.0.prize: This is not a setting'],
  ['        duration: 45\n', '', ':14: businesses.0.services.0.duration: This is missing'],
  [
    'category: iv',
    'category: drips',
    ':16: businesses.0.services.0.category: There is no category "drips". Use one of: iv.',
  ],
  ['America/New_York', 'Eastern', ':7: businesses.0.timeZone: Write an IANA time zone'],
  ['22:00-02:00', '10pm-2am', ':24: businesses.0.providers.0.hours.main.fri-mon.0: Write hours as'],
  ['main: { fri', 'annex: { fri', ':24: businesses.0.providers.0.hours.annex: There is no place "annex"'],
  [
    'name: Ana',
    'name: Ana\n        widgetCode: boston',
    ':22: businesses.0.providers.0.widgetCode: "boston" is used twice',
  ],
  ['state: MA\n', 'state: MA\n    logo: gone.png\n', ':7: businesses.0.logo: There is no SVG'],
  [
    'state: MA\n',
    'state: MA\n    color: #ff0000\n',
    ":7: businesses.0.color: Write a color as '#rrggbb', in quotes",
  ],
  ['state: MA\n', 'state: MA\n    state: NY\n', ':7: Map keys must be unique'],
  ['name: Drip', 'name: *drip', ':15: Nothing above is marked &drip'],
  [good, '', ':1: The file: Write settings here'],
])('%j written as %j is reported with its line', (right, wrong, message) => {
  expect(() => read(good.replace(right, wrong))).toThrow(`clinic.yaml${message}`);
});

test('a key written in place of the name of its variable is refused, and not echoed', () => {
  const gateway =
    '{ kind: authorize-net, environment: sandbox, apiLoginIdEnv: A_B, clientKeyEnv: A_C, transactionKeyEnv: 4x8Zq2 }';
  expect(() => read(`${good}    payments: { gateway: ${gateway} }\n`)).toThrow(
    /transactionKeyEnv: Name an environment variable(?!.*4x8Zq2)/,
  );
});

test('the demo file is sound, and its pictures are kept by hash', () => {
  const { document, assets } = readBusinessFile('examples/demo/clinic.yaml');
  expect(document.businesses.map(({ code }) => code)).toEqual(['demo', 'demo-ny', 'demo-az']);
  expect(assets.map(({ hash }) => `/assets/${hash}`)).toContain(document.businesses[1].logo);
});

test('a DEA number with a slip in it is refused', () => {
  const withNumber = (number) =>
    clinicFile({ providers: [nurse('ana', { deaRegistrations: [{ state: 'NY', number }] })] });
  expect(() => checkBusinessFile(withNumber('ab1234563'), '.')).not.toThrow();
  expect(() => checkBusinessFile(withNumber('AB1234563-R12'), '.')).not.toThrow();
  expect(() => checkBusinessFile(withNumber('AB1234563-'), '.')).toThrow('Write a DEA number');
  expect(() => checkBusinessFile(withNumber('AB1234536'), '.')).toThrow('Write a DEA number');
});
