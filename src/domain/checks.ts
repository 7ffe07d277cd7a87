import type { LocalizedText } from './language';

/** What a check of the running server can find. The command line and the desk each have their own words for it. */
export type CheckCode =
  | 'unsafeSetting'
  | 'fitForPublic'
  | 'localOnly'
  | 'noMailServer'
  | 'mailReady'
  | 'mailSent'
  | 'mailLogin'
  | 'mailTls'
  | 'mailEnvelope'
  | 'mailUnreachable'
  | 'failingJobs'
  | 'noAddress'
  | 'addressWorks'
  | 'addressStatus'
  | 'addressStranger'
  | 'addressHeader'
  | 'notStarted'
  | 'addressUnreachable'
  | 'signInWorks'
  | 'signInNoKeys'
  | 'signInNoPkce'
  | 'signInUnreadable'
  | 'signInRedirect'
  | 'signInUnverified'
  | 'noSites'
  | 'anySite'
  | 'loginOnlyLink'
  | 'signInAnySite'
  | 'noGateway'
  | 'gatewayWorks'
  | 'gatewaySandbox'
  | 'gatewayKeys'
  | 'gatewayReports'
  | 'stripeKeys'
  | 'gatewayFails'
  | 'inactive'
  | 'testOnly'
  | 'textsWork'
  | 'noTwilio'
  | 'twilioKeys'
  | 'notOwnNumber'
  | 'noReplies'
  | 'textsFail'
  | 'textsLimited'
  | 'nothingToBook'
  | 'clinicZone'
  | 'placeZone'
  | 'longNight'
  | 'addOn'
  | 'free'
  | 'noTimes'
  | 'nobodyGivesIt'
  | 'noPlace'
  | 'noHours'
  | 'licenseExpired'
  | 'noLicense'
  | 'noResource'
  | 'shortShifts'
  | 'noticeTooLong'
  | 'allTaken'
  | 'noDoctor'
  | 'reviewed'
  | 'noDoctorTimes'
  | 'doctorNotInvited'
  | 'noVideo'
  | 'videoByTwilio'
  | 'videoByTurn'
  | 'noTurn'
  | 'noStun';

export interface CheckResult {
  /** A note is worth knowing, but fails nothing. */
  verdict: 'ok' | 'note' | 'fail';
  code: CheckCode;
  values: Record<string, string | number>;
  /** The service, consultation or provider that it is about. */
  subject?: { key: string; name: LocalizedText };
  /** Why a service has no times, at each place. */
  reasons?: CheckResult[];
}
