import type wording from '../../locales/en/desk-checks.json';
import type { LocalizedText } from './language';

/** What a check of the running server can find. The command line and the desk each have their own words for it. */
export type CheckCode = keyof typeof wording.results;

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
