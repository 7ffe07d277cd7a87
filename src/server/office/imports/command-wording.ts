import type { Remark, RemarkCode } from '../../../contract/desk/import-remarks';
import { appointmentWording } from './appointments/wording';

const wording: Record<RemarkCode, string> = {
  ...appointmentWording,
  dateOrderOpen:
    'The file does not settle whether the month or the day comes first. Use --date-order mdy or --date-order dmy.',
  notDate: 'This is not a date. Write it as YYYY-MM-DD.',
  birthDateRange: 'A birth date lies between 1900 and today.',
  notAmount: 'Write one amount, such as 199 or 24.50.',
  fractionOfCent: 'This has a fraction of a cent. Round it.',
  amountTooLarge: 'Write an amount below a million.',
  clockOpen: 'This could be hours or minutes. Write its unit, as in 15 min or 12 h.',
  unitOpen:
    'This could be minutes or hours. Say which, with --duration-unit minutes or --duration-unit hours.',
  notDuration: 'Write one length of time, such as 45, 1:30 or 1 h 30 min.',
  partMinute: 'Write a whole number of minutes.',
  overADay: 'This is more than a day. If it is in seconds, use --duration-unit seconds.',
  notEmail: 'Write one email address, such as pat@example.com.',
  roundedNumber: 'A spreadsheet has rounded this number. Format the column as text, and export it again.',
  notPhone: 'Write one number with its area code, or with + and its country code.',
  notZip: 'Write a ZIP code, such as 02134.',
  notYesOrNo: 'Write yes or no.',
  notKey: 'Use lowercase letters, digits and dashes, or leave it empty.',
  dayFirst: 'This has its day first, unlike --date-order mdy. Write it as YYYY-MM-DD.',
  monthFirst: 'This has its month first, unlike --date-order dmy. Write it as YYYY-MM-DD.',
  decimalOpen:
    'This could be {high} or {low}. Say which mark comes before the cents, with --decimal point or --decimal comma.',
  noYear: 'This has no year, so the client comes in without a birth date.',
  lostLetter:
    'A letter was lost before this file was saved. Type it again in the file, or correct it after the import.',
  shortPhone: 'This is not a whole phone number, so the client comes in without it.',
  workbook: 'This is a workbook or an archive, not text. Save the sheet as CSV UTF-8.',
  notText: 'This is not {encoding}. Save it as CSV UTF-8, or name its encoding, as in --encoding macintosh.',
  codeFence: 'This begins with a code fence. Delete the lines that start with ```.',
  empty: 'This file is empty. Export it again.',
  noRows: 'There are no rows below this header.',
  unclosedQuote: 'A quote opens here and is never closed. Close it, or delete it.',
  noSuchColumn: 'There is no column "{heading}". The headings are: {headings}.',
  missingColumn:
    'No column holds {field}. Add one, or name it with --column "{field}=HEADING". The headings are: {headings}.',
  twoColumns:
    'Both "{first}" and "{second}" could hold {field}. Rename one, or choose with --column "{field}=HEADING".',
  wideRow:
    'This row has {cells} cells and the header has {headings}. Put quotes around a value that holds "{separator}".',
  unreadColumns: 'Columns not read: {headings}. See --column.',
  totalsRow: 'Left out, as a row of totals.',
  repeat: 'Left out, as a repeat of line {line}.',
  allLeftOut: 'Nothing was imported, because every row was left out.',
  longName: 'A name has over 50 characters. Shorten it.',
  noFirstName: 'Left out. It has no first name.',
  erased: 'Left out, as it matches a client who was erased. If they have come back, add them at the desk.',
  everyBusiness: 'Staff of every business will see these clients. To keep them to one, add --business.',
  takesOver: 'Takes over the account of {name}, who becomes a dependent.',
  sharesEmail:
    '{email} belongs to another client. {name} gets a record of their own, and mail at that address.',
  dependentBanned: '{name} is a dependent, and cannot be banned apart from their parent. Nobody was banned.',
  noServiceName: 'The service has no name. Give it one, or delete the row.',
  noDuration: 'The service has no duration. Give it one, or write yes in a column "Add-on".',
  longBuffer: 'The buffer is over 8 hours. Shorten it.',
  noPrice: 'The service has no price. Give it one, or 0 if it is free.',
  noTaxRate: 'This is taxable, but the business has no taxPercent, so nothing is marked as taxable.',
  otherPrice: 'Line {line} has the same service at another price. Rename one, or delete it.',
  archived: 'Left out, as archived.',
  endedStatus: 'Left out, as its status is "{status}".',
  otherCurrency: 'The business charges in {currency}. Amounts in another currency were not converted.',
  keepsOwn: '{into} has {key} with another price or duration, and keeps its own.',
  noProvider: "No provider gives the new services yet. Add their keys to a provider's services.",
  settingsRefused: '{reason}',
  notCode: 'Write the whole code, in up to 40 letters, digits and dashes.',
  cardIncomplete: 'A gift card needs a code and a balance.',
  otherBalance: 'Line {line} has the same code with another balance. Delete one.',
  codeTaken: 'This code is in use as a promo code, or at another business.',
  nothingLeft: 'Left out, as nothing is left on it.',
  notUses: 'Write a whole number of uses, such as 4 or 4 of 6.',
  packageIncomplete: 'A balance needs a package or a service, and how many uses are left.',
  moreThanBought: 'More uses are left or used than were bought. Correct one of the numbers.',
  packageExpired: 'Left out, as its last day has passed.',
  serviceLeftOut: 'Left out, as you chose for its service.',
  samePackage:
    'This is the same as line {line}, and comes in as a second package. Delete it if it is a repeat.',
  packageClient: '{name} is not a client yet, and is added.',
  cardVoid: 'Left out, as void.',
  shortCodes: 'Some codes have fewer than 8 characters, so somebody could guess them.',
};

/** For the command line, where a fix is a flag. */
export function inCommandWords({ code, values = {}, cell }: Remark): string {
  const text = wording[code].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  return cell ? `${cell.heading} ${JSON.stringify(cell.text)}: ${text}` : text;
}
