import * as v from 'valibot';
import { email as emailInput } from '../../../contract/inputs';
import type { KnownDetails } from '../../../domain/forms/prefill';
import { type Language, languageOf, languages } from '../../../domain/language';
import { wordsOf } from '../../../domain/slug';
import { stateNamed } from '../../../domain/us-states';
import { contactEmailOf } from '../../clinic/clients/clients';
import type { ClientRow } from '../../platform/db/tables';
import { onDemand } from '../../platform/on-demand';
import { oneLine } from '../../platform/phrases';
import { type DateOrder, readBirthDate } from './birth-date';
import { dropCell, readYesOrNo, refuseCell } from './cells';
import type { Layout } from './columns';
import type { Row } from './table';

const headings = {
  firstName:
    'first, given name, forename, fname, client first name, customer first name, patient first name, nombre, prénom, nome',
  lastName:
    'last, surname, family name, lname, client last name, customer last name, patient last name, apellido, apellidos, nom de famille, nom, sobrenome',
  name: 'full name, client name, patient name, customer name, client, patient, customer, nombre completo, nom complet, nome completo',
  email:
    'email address, primary email, client email, customer email, patient email, mail, correo, correo electrónico, courriel',
  phone:
    'mobile, mobile phone, mobile number, cell, cell phone, phone number, primary phone, telephone, tel, home phone, work phone, teléfono, celular, telefone',
  birthDate: 'date of birth, dob, birthday, born, fecha de nacimiento, date de naissance, data de nascimento',
  addressLine1: 'address 1, street address, street address 1, street, address, dirección, adresse, endereço',
  addressLine2: 'address 2, street address 2, apartment, apt, unit, suite',
  city: 'town, ciudad, ville, cidade',
  state: 'province, state/province, region, estado',
  zip: 'zip code, postal code, postcode, postal, zip/postal code, código postal, code postal',
  language: 'preferred language, locale, idioma, langue',
  notes: 'note, client notes, customer notes, patient notes, comments, memo, notas, observações',
  allergies: 'allergy, allergy alert, known allergies, alergias',
  banned: 'is banned, blocked, is blocked, barred',
};

export type ClientField = keyof typeof headings;

export const clientLayout: Layout<ClientField> = {
  headings,
  required: [['name', 'firstName']],
  anyOf: ['email', 'phone'],
  telltale: ['email', /^[^\s@]+@[^\s@]+$/],
};

export interface ImportedClient
  extends Pick<ClientRow, 'email' | 'firstName' | 'lastName' | 'phone' | 'language'> {
  /** What their forms will start from. */
  details: KnownDetails;
}

export interface ListedRow extends ImportedClient {
  line: number;
  note: string;
  allergy: string;
  isBanned: boolean;
}

export function readEmail(written: string): string {
  if (/^(none|no e-?mail)$/i.test(written)) return '';
  const result = v.safeParse(emailInput, written.replace(/^mailto:|^[^@]*<|>$/gi, ''));
  const isPlain = result.success && !/[,;<>()"]/.test(result.output);
  return isPlain ? contactEmailOf({ email: result.output, sharedEmail: null }) : refuseCell('notEmail');
}

export function readPhone(written: string): string {
  if (/^[\d.,]+e\+?\d+$/i.test(written)) {
    refuseCell('roundedNumber');
  }
  const number = onDemand('libphonenumber-js').parsePhoneNumberFromString(
    written.normalize('NFKC').replace(/^(\d+)\.0$/, '$1'),
    'US',
  );
  if (!number?.isPossible())
    return written.replace(/\D/g, '').length < 10 ? dropCell('shortPhone') : refuseCell('notPhone');
  return number.countryCallingCode === '1' ? number.formatNational() : number.formatInternational();
}

/** A spreadsheet saves 02134 as 2134. A postal code from abroad is kept as it is. */
function readZip(written: string): string {
  const [, five, four] = /^(\d{3,5})(?:\.0|[- ]?(\d{4}))?$/.exec(written.normalize('NFKC')) ?? [];
  if (five) return five.padStart(5, '0') + (four ? `-${four}` : '');
  return /^(?=.*\d)[\w -]{3,10}$/.test(written) ? written : refuseCell('notZip');
}

const languageNames = new Map(
  languages.flatMap((language) =>
    ['en', language].map((spoken): [string, Language] => [
      wordsOf(new Intl.DisplayNames(spoken, { type: 'language' }).of(language) ?? language),
      language,
    ]),
  ),
);

/** "Lind, Noa" and "Noa Lind". Where the line falls in a longer name, the whole still reads the same. */
function splitName(name: string): [first: string, last: string] {
  const [, last, first] = /^([^,]+), ?(?!(?:jr|sr|ii|iii|md|rn|phd)\.?$)(.+)$/i.exec(name) ?? [];
  if (first && last) return [first, last];
  const [given = '', ...rest] = name.split(' ');
  return [given, rest.join(' ')];
}

export function namesIn(
  row: Pick<Row<'firstName' | 'lastName' | 'name'>, 'text'>,
): [first: string, last: string] {
  const [first, last, whole] = [
    oneLine(row.text('firstName')),
    oneLine(row.text('lastName')),
    oneLine(row.text('name')),
  ];
  if (first) return [first, last];
  // Beside a column of last names, "Name" is the first name.
  return last ? [whole.replace(` ${last}`, ''), last] : splitName(whole);
}

/** An alert that says there is nothing to fear would teach staff to pass over alerts. */
const NO_ALLERGY = /^(no|none|none known|nka|nkda|no known( drug)? allergies|ninguna|aucune|nenhuma)$/;

/** Its email or first name is empty when the row has none. */
export function readClient(row: Row<ClientField>, order: DateOrder | undefined, today: string): ListedRow {
  const [firstName, lastName] = namesIn(row);
  if (Math.max(firstName.length, lastName.length) > 50) row.mistakes.push({ code: 'longName' });
  const language = row.text('language');
  const details = {
    birthDate: row.read('birthDate', (text) => readBirthDate(text, order, today)),
    addressLine1: row.read('addressLine1', oneLine),
    addressLine2: row.read('addressLine2', oneLine),
    city: row.read('city', oneLine),
    state: row.read('state', (text) => stateNamed(wordsOf(text)) ?? text),
    zip: row.read('zip', readZip),
  } satisfies KnownDetails;

  return {
    firstName,
    lastName,
    details,
    line: row.line,
    note: row.text('notes'),
    allergy: NO_ALLERGY.test(wordsOf(row.text('allergies'))) ? '' : row.text('allergies'),
    isBanned: row.read('banned', (text) => /^(banned|blocked)$/i.test(text) || readYesOrNo(text)) ?? false,
    email: row.read('email', readEmail) ?? '',
    phone: row.read('phone', readPhone) ?? '',
    language: languageOf(language) ?? languageNames.get(wordsOf(language)) ?? 'en',
  };
}
