import type { CheckCode, CheckResult } from '../../../domain/checks';

const resultWith =
  (verdict: CheckResult['verdict']) =>
  (code: CheckCode, values: CheckResult['values'] = {}, subject?: CheckResult['subject']): CheckResult => ({
    verdict,
    code,
    values,
    ...(subject && { subject: { key: subject.key, name: subject.name } }),
  });

export const ok = resultWith('ok');
export const note = resultWith('note');
export const failure = resultWith('fail');
