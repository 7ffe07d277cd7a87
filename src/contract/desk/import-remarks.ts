import type { Finding } from '../../domain/findings';
import type { AppointmentRemarkCode } from './appointment-remarks';

/** The command line words these in `office/imports/command-wording.ts`, and the desk in `desk-imports.json`. */
export type RemarkCode =
  | AppointmentRemarkCode
  | 'dateOrderOpen'
  | 'notDate'
  | 'birthDateRange'
  | 'notAmount'
  | 'fractionOfCent'
  | 'amountTooLarge'
  | 'clockOpen'
  | 'unitOpen'
  | 'notDuration'
  | 'partMinute'
  | 'overADay'
  | 'notEmail'
  | 'roundedNumber'
  | 'notPhone'
  | 'notZip'
  | 'notYesOrNo'
  | 'notKey'
  | 'dayFirst'
  | 'monthFirst'
  | 'decimalOpen'
  | 'noYear'
  | 'lostLetter'
  | 'shortPhone'
  | 'workbook'
  | 'notText'
  | 'codeFence'
  | 'empty'
  | 'noRows'
  | 'unclosedQuote'
  | 'noSuchColumn'
  | 'missingColumn'
  | 'twoColumns'
  | 'wideRow'
  | 'unreadColumns'
  | 'totalsRow'
  | 'repeat'
  | 'allLeftOut'
  | 'longName'
  | 'noFirstName'
  | 'erased'
  | 'everyBusiness'
  | 'takesOver'
  | 'sharesEmail'
  | 'dependentBanned'
  | 'noServiceName'
  | 'noDuration'
  | 'longBuffer'
  | 'noPrice'
  | 'otherPrice'
  | 'noTaxRate'
  | 'archived'
  | 'endedStatus'
  | 'otherCurrency'
  | 'keepsOwn'
  | 'noProvider'
  | 'settingsRefused'
  | 'notCode'
  | 'cardIncomplete'
  | 'otherBalance'
  | 'codeTaken'
  | 'nothingLeft'
  | 'cardVoid'
  | 'notUses'
  | 'packageIncomplete'
  | 'moreThanBought'
  | 'packageExpired'
  | 'serviceLeftOut'
  | 'samePackage'
  | 'packageClient'
  | 'shortCodes';

/** A mistake in a file that is imported, or a note on it. */
export interface Remark {
  code: RemarkCode;
  values?: Record<string, string | number>;
  /** Left out, it is about the whole file. */
  line?: number;
  /** The cell that it is about, under the file's own heading. */
  cell?: { heading: string; text: string };
  /** What the settings' own check found. */
  finding?: Finding;
}
