import type { TestResult } from '../../../contract/desk/connections';
import * as contract from '../../../contract/desk/connections';
import { TWILIO_SENDER } from '../../../domain/catalog/texts';
import { maySetHoursOf } from '../../../domain/permissions';
import { audit } from '../../clinic/audit/audit';
import { busyTimesAt, calendarsOf } from '../../clinic/calendar/outside/outside-calendar';
import { WrongKeys } from '../../platform/adapters/gateway/gateway';
import { MismatchedKeys } from '../../platform/adapters/gateway/stripe/stripe';
import { WebFailure } from '../../platform/adapters/web/request';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { newId } from '../../platform/ids';
import { refuse, refuseField } from '../../platform/refusal';
import { repliesAddress, twilioAddress } from '../messages/send-text';
import { providerFor } from '../schedule/handlers';
import { deliver, signersFor } from '../webhooks/send';
import { refuseIfAny, revise } from './revise';
import { problemWith, readSecret, secretSlots, storeSecrets } from './secrets';

const CALENDAR = 'providers.outsideCalendarEnv';

/** Ends a test before anything is sent. */
class NotTried extends Error {
  constructor(readonly outcome: TestResult['outcome']) {
    super(outcome);
  }
}

function usable(secret: string | undefined, purpose: string): string {
  if (secret === undefined) throw new NotTried('unknownSecret');
  const problem = secret ? problemWith(secret, purpose) : 'missing';
  if (problem) throw new NotTried(problem);
  return secret;
}

/** A name counts only where the settings in force have it for this purpose, so no other secret can be sent away. */
async function secretFor(
  scope: DeskScope,
  given: string | { secret: string },
  purpose: string,
): Promise<string> {
  if (typeof given !== 'string') return usable(given.secret, purpose);
  const isKnown = secretSlots(scope.business).some(
    (each) => each.value === given && each.purpose === purpose,
  );
  return usable(isKnown ? await readSecret(scope, given) : undefined, purpose);
}

/** Whatever goes wrong comes back as a code, since an error's own words may quote the other end. */
async function tried(
  scope: DeskScope,
  attempt: () => Promise<TestResult>,
  explain: (error: unknown) => TestResult['outcome'] = () => 'unreachable',
): Promise<TestResult> {
  await countTry(scope, 'connectionsTried', scope.staff.id);
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof NotTried) return { outcome: error.outcome };
    if (error instanceof WebFailure) return { outcome: error.reason, status: error.status };
    return { outcome: explain(error) };
  }
}

function gatewayTrouble(error: unknown): TestResult['outcome'] {
  const message = String(error);
  if (message.includes('E00011')) return 'noReports';
  // A key of the wrong length fails the vendor's schema, as E00003.
  return /E0000[35678]/.test(message) ? 'wrongKeys' : 'unreachable';
}

function stripeTrouble(error: unknown): TestResult['outcome'] {
  if (error instanceof MismatchedKeys) return 'stripeMismatch';
  return error instanceof WrongKeys ? 'stripeKey' : 'unreachable';
}

export const connectionHandlers = serving(contract, {
  testGateway: ({ environment, apiLoginId, transactionKey }, scope) =>
    tried(
      scope,
      async () => {
        const { business } = scope;
        const gateway = {
          kind: 'authorize-net',
          environment,
          apiLoginIdEnv: await secretFor(scope, apiLoginId, 'payments.gateway.apiLoginIdEnv'),
          transactionKeyEnv: await secretFor(scope, transactionKey, 'payments.gateway.transactionKeyEnv'),
          clientKeyEnv: '',
        } as const;

        await scope
          .gatewayOf({ ...business, payments: { ...business.payments, gateway } }, (key) => key)
          ?.check();
        return { outcome: 'works' };
      },
      gatewayTrouble,
    ),

  testStripe: ({ accountId, publishableKey, secretKey }, scope) =>
    tried(
      scope,
      async () => {
        const { business } = scope;
        if (!accountId || !publishableKey) return { outcome: 'missing' };
        if (!publishableKey.startsWith('pk_')) return { outcome: 'publishableKey' };
        const secretKeyEnv = await secretFor(scope, secretKey, 'payments.gateway.secretKeyEnv');
        const gateway = {
          kind: 'stripe',
          accountId,
          publishableKey,
          secretKeyEnv,
          webhookSecretEnv: '',
        } as const;
        await scope
          .gatewayOf({ ...business, payments: { ...business.payments, gateway } }, (key) => key)
          ?.check();
        return { outcome: 'works' };
      },
      stripeTrouble,
    ),

  testTexts: ({ accountSid, authToken, sender }, scope) =>
    tried(scope, async () => {
      const twilio = {
        accountSidEnv: await secretFor(scope, accountSid, 'texts.twilio.accountSidEnv'),
        authTokenEnv: await secretFor(scope, authToken, 'texts.twilio.authTokenEnv'),
        sender,
      };
      if (!TWILIO_SENDER.test(sender)) throw new NotTried(sender ? 'notOwnNumber' : 'missing');
      const texter = scope.texterOf({ texts: { twilio } }, (key) => key);
      return { outcome: (await texter?.inspect(twilioAddress(scope))) ?? 'missing' };
    }),

  testWebhook: ({ url, secret }, scope) =>
    tried(scope, async () => {
      const key = await secretFor(scope, secret, 'webhooks.secretEnv');
      const businessId = scope.business.code;
      const timestamp = new Date(scope.now()).toISOString();
      const body = JSON.stringify({ type: 'webhook.test', timestamp, data: { businessId } });
      const signers = signersFor({ secretNamed: () => key }, '');
      const { status } = await deliver(scope, signers, { id: `msg_${newId()}`, businessId, url, body });
      return status >= 200 && status < 300 ? { outcome: 'works' } : { outcome: 'refused', status };
    }),

  testCalendar({ providerId, address }, scope) {
    const { staff, business } = scope;
    if (!maySetHoursOf(staff, providerId)) refuse('desk.forbidden');
    const [saved] = calendarsOf({ businesses: [business, ...staff.businesses] }, providerId);
    return tried(
      scope,
      async () => {
        const url = usable(address ?? (saved ? await readSecret(scope, saved.variable) : ''), CALENDAR);
        const { busy } = await busyTimesAt(scope, business, url);
        return { outcome: 'works', busyTimes: busy.filter(({ end }) => end > scope.now()).length };
      },
      () => 'notCalendar',
    );
  },

  async setOutsideCalendar({ providerId, address }, scope) {
    providerFor(scope, providerId);
    if (address && problemWith(address, CALENDAR)) refuseField('address', 'field.calendarAddress');
    await countTry(scope, 'connectionsTried', scope.staff.id);
    const { outcome } = await revise(scope, async ({ document }, work) => {
      for (const business of scope.staff.businesses) {
        const written = document.businesses.find(({ code }) => code === business.code);
        const provider = written?.providers?.find(({ key }) => key === providerId);
        if (!written || !provider) continue;
        const earlier = structuredClone(written);
        delete provider.outsideCalendarEnv;
        if (address) {
          Object.assign(provider, { outsideCalendarEnv: { secret: address } });
          refuseIfAny(await storeSecrets({ ...scope, ...work }, written, [earlier]));
        }
        const action = address ? 'connectedCalendar' : 'disconnectedCalendar';
        await audit({ ...scope, ...work, business }, action, { subject: providerId });
      }
      return document;
    });
    return outcome === 'saved' ? {} : refuse('desk.settingsFaulty');
  },

  getNotificationAddress: (_, { publicUrl, business }) => ({
    address: `${publicUrl}/api/hosted-checkout/${business.code}/`,
    replies: repliesAddress({ publicUrl }, business),
    stripe: `${publicUrl}/api/stripe/${business.code}`,
  }),
});
