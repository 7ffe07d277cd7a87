import type { Finding, FindingCode } from '../../../domain/findings';
import { translator } from '../translations';

/** Where advice about a file differs from the desk's, which is about a form. */
const OR_MOVE =
  'To move to another account, give its keys new variables and keep the old ones set. Test cards cannot carry over to a live account.';

const forFiles: Partial<Record<FindingCode, string>> = {
  invalid: '{{detail}}',
  missing: 'This is missing. Add it.',
  notSettings: 'Write settings here, as name: value.',
  unknownSetting: 'This is not a setting. Check its spelling.',
  straySetting: 'This is not a setting here. Check its indentation, or use one of: {{choices}}.',
  choice: 'Write one of: {{choices}}.',
  text: 'Write some text.',
  email: 'Write an email address.',
  wording: 'Write one text, or one for each of en, es, fr and pt.',
  code: 'Use up to 40 letters, digits and dashes, in quotes if they are all digits.',
  amount: 'Write an amount in dollars, such as 199 or 24.50.',
  range: 'Write a number from {{least}} to {{most}}.',
  wholeNumber: 'Write a whole number.',
  flag: 'Write true or false.',
  list: 'Write a list.',
  emptyList: 'List at least one.',
  date: 'Write a date as YYYY-MM-DD.',
  color: "Write a color as '#rrggbb', in quotes.",
  state: 'Write a two-letter US state, such as TX.',
  deaNumber:
    'Write a DEA number: two letters and seven digits, of which the last checks the rest, and then any hospital suffix after a dash. Look for a slip.',
  zip: 'Write a five-digit ZIP code.',
  timeZone: 'Write an IANA time zone, such as America/Chicago.',
  link: 'Write an address that starts with https://.',
  origin: "Write an origin with no path, such as https://www.example.com, or '*' for every site.",
  secret:
    'Name an environment variable in capitals, such as CLINIC_KEY, and never write the key itself. A name with digits needs an underscore, or it looks like a key.',
  unknownSecret:
    'This key was entered at the desk of another server or business. Enter it again at the desk, or name an environment variable.',
  textSender:
    'Write the number in quotes, with its country code, such as "+15125550100", or the SID of a Messaging Service.',
  reminders: 'Write a number of hours, or a list of one to four, such as [48, 2].',
  shift: 'Write hours as 09:00-17:00.',
  hours: 'Write hours by day, such as mon-fri: 09:00-17:00.',
  format: 'Write format: 1.',
  repeated: '"{{name}}" is used twice. Give each its own.',
  unknown: 'There is no {{what}} "{{name}}". {{choices}}',
  categoryOrAddOn: 'Give either a category or addOn: true.',
  needsCards: 'A deposit or a card on file needs payments.gateway.',
  noTaxRate: 'This is taxable, but there is no rate. Give the business or a facility a taxPercent.',
  noPrice: 'Give a price, a callOutPrice or both.',
  notAddOn: 'No service with addOn: true has the key "{{name}}".',
  unknownForm: 'There is no form "{{name}}". Use an id from docs/business-file.md or from forms.own.',
  formId: 'An id is a letter, then up to 59 letters, digits, dashes or underscores.',
  reservedId: 'This word cannot be used as an id.',
  builtInId: 'The id "{{name}}" is taken by the built-in forms. Choose another.',
  notBuiltIn: 'There is no built-in form "{{name}}".',
  unknownText: 'There is no text "{{name}}" here. Keys look like texts.aftercare or questions.allergies.',
  unknownMailText: 'Mail has no text "{{name}}". The nearest is {{nearest}}.',
  number: 'Write a number.',
  tooSmall: 'Write {{least}} or more.',
  emptyText: 'This text is empty.',
  placeholder: 'The only placeholder is {{placeholder}}.',
  noLanguage: 'Give the text in some language.',
  formText: 'Give a text, or one for each language ({{choices}}).',
  noSections: 'Give at least one section.',
  emptySection: 'The section "{{name}}" has neither text nor questions.',
  noOptions: 'Give at least one option.',
  twoOf: 'There are two {{what}} "{{name}}".',
  notEarlier: 'The condition names "{{name}}", which is not an earlier question.',
  notAnAnswer: '"{{stray}}" is not an answer to "{{name}}". Use one of: {{choices}}.',
  noAnswers: '"is" needs a question with answers to choose from, and "{{name}}" is a {{kind}} question.',
  needsDate: '"withinDays" needs a date, and "{{name}}" is not one.',
  needsNumber: '"{{name}}" is a {{kind}} question, which has no number to compare.',
  noTest: 'The condition tests nothing. Add is, withinDays, atLeast, atMost or below.',
  prefillKind: '"{{name}}" fills a {{kind}} question.',
  maxBelowMin: '"max" is less than "min", which is 0 unless you set it.',
  notEarlierDate: '"{{name}}" is not an earlier date question.',
  dropsResults:
    'The file drops the form "{{key}}", on which a Not eligible result stands. Keep the form until a clinician lifts it.',
  dropsScreening:
    'The file takes off a form whose Not eligible result stops these visits. Have a clinician lift it, or cancel them.',
  dropsAssessment:
    'The file drops the form "{{key}}", which these programs use as an assessment. Keep it until they end.',
  reservedKey: '"{{name}}" is kept for {{what}}.',
  noArea: 'Give radiusMiles, zips or both.',
  noWayToPay: 'Clients need a way to pay: a gateway, a hosted checkout or atVisit.',
  plansNeedGateway: 'Plans are billed by card, so they need payments.gateway.',
  noPicture: 'There is no SVG, PNG, JPEG or WebP picture at {{file}}.',
  unreadablePicture: '{{file}} cannot be read as a picture. Save it again as a PNG or JPEG.',
  heavyPicture: '{{file}} is over {{most}} MB. Save it smaller.',
  largePicture: '{{file}} is {{width}} by {{height}} pixels. Save it with at most {{most}} million in all.',
  dropsBusiness: 'The file drops this business. To take no new bookings, keep it and write status: inactive.',
  changesGateway: `The file changes the gateway, which holds their cards. Complete or cancel them first. ${OR_MOVE}`,
  dropsCheckout: 'The file drops the checkout "{{key}}". Wait until they are paid or lapse.',
  dropsProvider:
    'The file drops the provider "{{key}}". To take no new bookings, keep them and write hours: {}.',
  dropsFacility:
    'The file drops the facility "{{key}}". To take no new bookings, keep it and give nobody hours there.',
  dropsService: 'The file drops the service "{{key}}". They stand.',
  dropsPackagedService:
    'The file drops the service "{{key}}", so they cannot book what they paid for. Refund them, or keep it and write hidden: true.',
  dropsScreenedService:
    'The file drops the service "{{key}}", whose forms or approval they need. Keep it, and write hidden: true.',
  dropsCallOuts: 'The file drops callOuts. To take no new bookings, keep it and give nobody hours for it.',
  dropsDoctor: 'The file drops their doctor. To take no new ones, keep the doctor and write hours: {}.',
  shortOfResource: 'They stand, but {{place}} has too few of "{{key}}" for them.',
  needsGateway: `Keep the business and its gateway until they end. ${OR_MOVE}`,
  billsMembers: `Keep the business and its gateway until they end. ${OR_MOVE}`,
  owesCommission: 'Keep the business and its currency until that is paid out.',
  formerGateway:
    'The gateway changes. What is under way on a card carries on through the earlier account, so keep it open and its variables set.',
  stranded: 'They stand, but the new hours, holidays or licenses leave them out.',
};

/** A finding in the words of the command line. */
export function inFileWords({ code, values }: Pick<Finding, 'code' | 'values'>): string {
  const fill = (_: string, name: string) => String(values[name]);
  return forFiles[code]?.replace(/\{\{(\w+)\}\}/g, fill) ?? translator('en', 'findings')(code, values);
}
