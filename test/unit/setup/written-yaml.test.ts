import { writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { readBusinessFile } from '../../../src/server/platform/catalog/read-business-file';
import { enterEmptyFolder } from '../../support/command-line';

beforeEach(() => void enterEmptyFolder());

const good = `format: 1
businesses:
  - code: clinic
    name: Clínica
    phone: "6175550100"
    state: MA
    timeZone: America/New_York
    payments:
      tips: true
    categories: [{ key: iv, name: IV }]
    services:
      - &drip { key: drip, name: "360", category: iv, duration: 45, price: 19.9 }
      - { <<: *drip, key: twin }
`;

function read(content) {
  writeFileSync('clinic.yaml', content);
  return readBusinessFile('clinic.yaml').document;
}

test.each(
  Object.entries({
    'numbers where text is meant': good.replaceAll('"', ''),
    'numbers in quotes': good.replace(/(?<=: )[\d.]+/g, '"$&"'),
    'yes for true': good.replace('true', 'Yes'),
    'no-break spaces': good.replace('    name: ', '\u00a0\u00a0\u00a0\u00a0name:\u00a0'),
    'old Mac line ends': good.replaceAll('\n', '\r'),
    'UTF-16': Buffer.from(`\ufeff${good.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'Windows-1252': Buffer.from(good, 'latin1'),
  }),
)('a file with %s reads the same', (_, content) => expect(read(content)).toEqual(read(good)));

test.each([
  [
    'Clínica',
    'Suite #200',
    ':4: A # starts a comment, so the rest of this text would be lost. Put the text in quotes.',
  ],
  [
    'Clínica',
    'Drips: fast',
    ':4: Nested mappings are not allowed in compact mappings. Put a text that holds a colon',
  ],
  ['      tips', '\ttips', ':9: Tabs are not allowed as indentation. Indent with spaces.'],
  ['timeZone', 'timezone', ':7: businesses.0.timezone: This is not a setting. Did you mean timeZone?'],
  [
    'payments:',
    'billing:',
    ':8: businesses.0.billing: This is not a setting here. Check its indentation, or use one of: code,',
  ],
  [
    'state: MA',
    'state: MA\n    status: open',
    ':7: businesses.0.status: Write one of: live, test, inactive.',
  ],
  ['price: 19.9', 'price: lots', ':12: businesses.0.services.1.price: Write an amount'],
  ['format: 1', '```yaml\nformat: 1', ':1: This begins with a code fence.'],
  ['businesses:', '---\nbusinesses:', ':2: A second document starts here.'],
])('%j written as %j is told with its line, cause and fix', (right, wrong, message) => {
  expect(() => read(good.replace(right, wrong))).toThrow(`clinic.yaml${message}`);
});
