import * as contract from '../../../contract/desk/checks';
import type { CheckResult } from '../../../domain/checks';
import { serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { refuse } from '../../platform/refusal';
import { checkMail } from './mail';
import { businessChecks, serverChecks } from './run-checks';

async function reportOf(checks: AsyncIterable<CheckResult>) {
  const results: CheckResult[] = [];
  for await (const result of checks) results.push(result);
  return { results };
}

export const checkHandlers = serving(contract, {
  checkBusiness: (_, scope) => reportOf(businessChecks(scope, scope.business)),

  checkServer: (_, scope) =>
    scope.staff.overseesAll ? reportOf(serverChecks(scope)) : refuse('desk.forbidden'),

  async sendTestMail({ to }, scope) {
    if (!scope.staff.overseesAll) refuse('desk.forbidden');
    await countTry(scope, 'testMails', scope.staff.id);
    return reportOf(checkMail(scope, { to, from: [scope.business] }));
  },
});
