import type { Business } from '../../../domain/catalog/business-file';
import type { CheckResult } from '../../../domain/checks';
import { withHiddenProviders } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import { checkAddress, checkSafety, checkSites } from './address';
import { checkConsultations } from './consultations';
import { checkGateway } from './gateway';
import { checkHostedSignIn, checkIdentityProvider } from './hosted-sign-in';
import { checkJobs, checkMail, type MailTest } from './mail';
import { checkTexts } from './texts';
import { checkTimes } from './times';

// Each result is yielded as it is made, since a server that does not answer takes a while.

/** What every business depends on. */
export async function* serverChecks(context: Context, mailTest?: MailTest): AsyncGenerator<CheckResult> {
  yield* checkSafety(context);
  yield* checkMail(context, mailTest);
  yield* checkJobs(context);
  yield await checkAddress(context);
  yield* checkIdentityProvider(context);
}

export async function* businessChecks(context: Context, business: Business): AsyncGenerator<CheckResult> {
  yield* checkSites(context, business);
  yield await checkGateway(context, business);
  yield* checkHostedSignIn(context, business);
  yield* checkTexts(context, business);
  yield* checkTimes(context, withHiddenProviders(business));
  yield* checkConsultations(context, withHiddenProviders(business));
}
