import { CALL_OUTS } from '../../../domain/catalog/business-file';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import type { CheckCode, CheckResult } from '../../../domain/checks';
import { formatTime } from '../../../domain/format-time';
import { counted } from '../../platform/phrases';

type Values = CheckResult['values'];

const mailFails = (fix: string) => (v: Values) => `Mail: ${v.server} failed (${v.reason}). ${fix}`;
const gatewayFails = (fix: string) => (v: Values) => `the card gateway failed (${v.reason}). ${fix}`;
const leadsElsewhere = (v: Values, fault: string) =>
  `Address: ${v.url} ${fault}. Check that it leads to \`wellness serve\`, with these settings.`;
const signIn = (v: Values) => `Sign-in: ${v.isPolicy ? 'the policy ' : ''}${v.source}`;

/** These name settings as the business file and the environment write them. */
const wording: Record<CheckCode, string | ((v: Values) => string)> = {
  unsafeSetting: (v) => `Settings: ${v.reason}`,
  fitForPublic: 'Settings: fit for a public server.',
  localOnly: 'Settings: for this machine only.',
  noMailServer: (v) => `Mail: SMTP_URL is not set, so mail is saved in ${v.folder} and not sent.`,
  mailReady: (v) => `Mail: ${v.server} is ready. Send a test with --mail-to ADDRESS.`,
  mailSent: (v) => `Mail: ${v.server} took a test from ${v.from} to ${v.to}.`,
  mailLogin: mailFails('Check the user and password in SMTP_URL.'),
  mailTls: mailFails('Use a port that offers TLS: smtps:// for 465, smtp:// for 587.'),
  mailEnvelope: mailFails('Check the recipient, and that this account may send as MAIL_FROM.'),
  mailUnreachable: mailFails(
    'Check the host and port in SMTP_URL: smtps:// goes with 465, and smtp:// with 587.',
  ),
  failingJobs: (v) =>
    `Jobs: ${counted(Number(v.total), `${v.kind} job`)} failed, and will be tried again. ${v.reason}`,
  noAddress: 'Address: with PORT=0 and no PUBLIC_URL, there is none to try.',
  addressWorks: (v) => `Address: ${v.url} serves this clinic.`,
  addressStatus: (v) => leadsElsewhere(v, `answered ${v.status} when asked for "${v.code}"`),
  addressStranger: (v) => leadsElsewhere(v, 'is answered by something other than this server'),
  addressHeader: (v) =>
    leadsElsewhere(v, 'changes the Access-Control-Allow-Origin header, which the widget needs'),
  notStarted: (v) => `Address: nothing answers at ${v.url} yet. Start \`wellness serve\`.`,
  addressUnreachable: (v) =>
    `Address: ${v.url} cannot be reached (${v.reason}). Check its DNS record, the proxy, and that \`wellness serve\` is running.`,
  signInWorks: (v) => `${signIn(v)} answers as ${v.issuer}.`,
  signInNoKeys: (v) => `${signIn(v)} publishes no keys to check its tokens with.`,
  signInNoPkce: (v) => `${signIn(v)} does not take PKCE with S256.`,
  signInUnreadable: (v) =>
    `${signIn(v)} could not be read (${v.reason}). Check ${v.isPolicy ? 'OIDC_B2C_URL and the name of the policy' : 'OIDC_ISSUER'}.`,
  signInRedirect: (v) =>
    `Sign-in: register ${v.url} as the redirect address. Only signing in tries the client's id and secret.`,
  signInUnverified:
    'Sign-in: B2C does not say that an address is verified, so new identities are refused. If every policy verifies addresses, set OIDC_TRUST_EMAILS=true.',
  noSites: 'no site may hold the widget yet. List yours in allowedOrigins.',
  anySite: 'any site may hold the widget. List only yours in allowedOrigins.',
  loginOnlyLink: 'with no OIDC_ISSUER, customLoginUrl is only a link, and signs nobody in to the widget.',
  signInAnySite: 'hosted sign-in is offered only on sites that allowedOrigins names. "*" does not count.',
  noGateway: 'has no card gateway to try.',
  gatewayWorks: 'the card gateway accepts its keys.',
  gatewaySandbox: 'the card gateway accepts its keys, but is a sandbox and moves no money.',
  gatewayKeys: gatewayFails('The login id or transaction key is wrong, or belongs to the other environment.'),
  gatewayReports: gatewayFails('Switch on the Transaction Details API in the merchant account.'),
  stripeKeys: gatewayFails('Check accountId, and that both keys are from that account and the same mode.'),
  gatewayFails: gatewayFails('See docs/payments.md.'),
  inactive: 'has status: inactive, so it takes no bookings.',
  testOnly: 'has status: test, so only test accounts can book.',
  textsWork: 'Twilio accepts its keys for texts.',
  noTwilio: 'has texts with no twilio, so only the demo shows them and none is sent.',
  twilioKeys: 'Twilio refuses the account SID or the auth token under texts.',
  notOwnNumber: 'its Twilio account has no such number as the sender under texts.',
  noReplies: (v) => `Twilio does not send replies here. Give the number the webhook ${v.url}`,
  textsFail: (v) => `texts could not be checked (${v.reason}).`,
  textsLimited: (v) =>
    `a daily limit held back ${counted(Number(v.total), 'text')} in the last week. See dailyLimit.`,
  nothingToBook: 'has nothing to book. List its services.',
  clinicZone: (v) => `is in ${v.state}, but its timeZone is ${v.timeZone}. Most of the state has ${v.zone}.`,
  placeZone: (v) => `is in ${v.state}, but keeps the time of ${v.timeZone}. Most of the state has ${v.zone}.`,
  longNight: (v) =>
    `has a shift under ${v.place} that lasts over 14 hours and ends the next day. Write 5 PM as 17:00.`,
  unstaffed: (v) => `nobody has hours under ${v.place}, so clients cannot book there.`,
  addOn: 'is offered as an add-on.',
  free: (v) => `is free on ${formatTime(Number(v.start), String(v.timeZone), 'en', 'moment')}.`,
  noTimes: (v) => `has no times: ${v.reasons}.`,
  nobodyGivesIt: "no provider gives it; add it to a provider's services",
  noPlace: `a price needs facilities, and a callOutPrice needs ${CALL_OUTS}; add the one that is missing`,
  noHours: (v) => `at ${v.place}, nobody who gives it (${v.keys}) has hours under ${v.place}`,
  licenseExpired: (v) =>
    `at ${v.place}, the ${v.state} license of ${v.keys} expired on ${v.date}; update expires`,
  noResource: (v) => `${v.place} does not list ${v.key} under resources`,
  noLicense: (v) => `at ${v.place}, nobody who works there (${v.keys}) has ${v.state} under licenses`,
  shortShifts: (v) =>
    `at ${v.place}, it takes ${v.needed} minutes with its buffer, and the longest shift is ${v.longest}; lengthen the hours`,
  noticeTooLong: (v) =>
    `at ${v.place}, noticeMinutes (${v.noticeMinutes}) reaches past horizonDays (${v.horizonDays}); lower the one or raise the other`,
  allTaken: (v) =>
    `at ${v.place}, within horizonDays (${v.horizonDays}), every day is off, a holiday or fully booked; add hours or raise it`,
  noDoctor: `has no doctor: give a provider hours under ${VIRTUAL}, and a current license.`,
  reviewed: (v) => `is reviewed in ${v.states}.`,
  noDoctorTimes: `has no times: add to its doctors' hours under ${VIRTUAL}.`,
  doctorNotInvited: 'can be booked, but cannot sign in as a doctor. Invite them with wellness user add.',
  noVideo: (v) => String(v.reason),
  videoByTwilio: 'video calls go through Twilio.',
  videoByTurn: 'video calls go from browser to browser, with a TURN server to fall back on.',
  noTurn: 'with no TURN_URLS, video calls fail behind strict firewalls and on some mobile networks.',
  noStun:
    "with no STUN_URLS or TURN_URLS, video calls connect only within one network. A public server offers none without them, or Twilio's keys.",
};

function inWords({ code, values, reasons = [] }: CheckResult): string {
  const words = wording[code];
  return typeof words === 'string'
    ? words
    : words({ ...values, reasons: reasons.map(inWords).join('. And ') });
}

/** One line of `wellness check`, about the server or about the business with this code. */
export function checkLine(result: CheckResult, business?: string): string {
  const verdict = result.verdict === 'fail' ? 'FAIL' : result.verdict;
  return [verdict.padEnd(5), business && `${business}:`, result.subject?.key, inWords(result)]
    .filter(Boolean)
    .join(' ');
}
