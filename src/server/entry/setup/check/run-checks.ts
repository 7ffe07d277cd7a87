import type { Context } from '../../../platform/context/context';
import type { Settings } from '../../../platform/context/settings';
import { checkAddress, checkSettings } from './address';
import { checkConsultations } from './consultations';
import type { Finding } from './finding';
import { checkGateway } from './gateway';
import { checkHostedSignIn, checkIdentityProvider } from './hosted-sign-in';
import { checkJobs, checkMail } from './mail';
import { checkTimes } from './times';

/** Yields each finding as it is made, since a server that does not answer takes a while. */
export async function* runChecks(
  context: Context,
  settings: Settings,
  mailTo?: string,
): AsyncGenerator<Finding> {
  yield* checkSettings(settings);
  yield* checkMail(context, settings, mailTo);
  yield* checkJobs(context);
  yield* checkAddress(context, settings);
  yield* checkIdentityProvider(context);
  for (const business of (await context.catalogs.current()).businesses) {
    yield* checkGateway(context, business);
    yield* checkHostedSignIn(context, business);
    yield* checkTimes(context, business);
    yield* checkConsultations(context, settings, business);
  }
}
