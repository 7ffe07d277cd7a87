import * as v from 'valibot';
import { expect, test } from 'vitest';
import { identityEntries } from '../../src/contract/account-details';
import { email, mailedCode, personName, phone, typedAddress, zip } from '../../src/contract/inputs';
import { tidyPhone } from '../../src/server/clinic/clients/clients';

const schemas = {
  ...identityEntries,
  email,
  mailedCode,
  personName,
  phone,
  zip,
  state: typedAddress.entries.state,
};

test.each([
  ['personName', "O'Brien", "O'Brien"],
  ['personName', 'O’Brien', 'O’Brien'],
  ['personName', 'Li', 'Li'],
  ['personName', '王', '王'],
  ['personName', 'Jose\u0301', 'José'],
  ['personName', ' Mary\u00a0 Ann\n', 'Mary Ann'],
  ['personName', '\u202aAna\u202c\u200b', 'Ana'],
  ['personName', 'علی\u200cرضا', 'علی\u200cرضا'],
  ['email', ' Ana@Example.COM ', 'ana@example.com'],
  ['email', 'Ana Ruiz <ana@example.com>', 'ana@example.com'],
  ['email', 'mailto:ana@example.com', 'ana@example.com'],
  ['email', 'ana+clinic@mail.example.com,', 'ana+clinic@mail.example.com'],
  ['email', 'ａｎａ＠ｅｘａｍｐｌｅ．ｃｏｍ', 'ana@example.com'],
  ['email', '\ufeffo’brien@example.com\u200b', "o'brien@example.com"],
  ['zip', ' 02134 ', '02134'],
  ['zip', '78701 – 1234', '78701-1234'],
  ['zip', '787011234', '787011234'],
  ['zip', '７８７０１', '78701'],
  ['state', 'tx', 'TX'],
  ['state', 'Texas', 'TX'],
  ['state', 'N.Y.', 'NY'],
  ['state', ' new  york', 'NY'],
  ['mailedCode', '123 456', '123456'],
  ['ssn', '123-45-6789', '123456789'],
  ['driversLicense', 'd123-456 78', 'D12345678'],
])('%s %j is read as %j', (name, typed, read) => {
  expect(v.parse(schemas[name], typed)).toBe(read);
});

test.each([
  ['5125550142', '(512) 555-0142'],
  ['512.555.0142', '(512) 555-0142'],
  ['+1 (512) 555‑0142', '(512) 555-0142'],
  ['\u202d1-512-555-0142\u202c', '(512) 555-0142'],
  ['tel:+15125550142', '(512) 555-0142'],
  ['５１２５５５０１４２', '(512) 555-0142'],
  ['512 555 0142 ext. 12', '(512) 555-0142 ext. 12'],
  ['+52 55 5555 0142', '+52 55 5555 0142'],
])('the phone number %j is kept as %j', (typed, kept) => {
  expect(tidyPhone(v.parse(phone, typed))).toBe(kept);
});

test.each([
  ['personName', ' \u200b', 'field.required'],
  ['personName', '...', 'field.invalid'],
  ['personName', 'a'.repeat(51), 'field.tooLong'],
  ['email', 'ana@example', 'field.email'],
  ['email', 'ana@example.com, li@example.com', 'field.email'],
  ['phone', '(000) 000-0000', 'field.required'],
  ['phone', '555-0142', 'field.phone'],
  ['zip', '7870', 'field.zip'],
  ['state', 'TE', 'field.state'],
  ['ssn', '12345678', 'field.ssn'],
  ['ssn', '000-00-0000', 'field.ssn'],
  ['driversLicense', '#1', 'field.driversLicense'],
])('%s %j is refused with %s', (name, typed, code) => {
  expect(v.safeParse(schemas[name], typed, { abortPipeEarly: true }).issues).toMatchObject([
    { message: code },
  ]);
});
