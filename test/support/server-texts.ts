import { getNotificationAddress } from '../../src/contract/desk/connections';
import { listClientMessages } from '../../src/contract/desk/messages';
import { getTextChoice, proveTextNumber, sendTextCode } from '../../src/contract/texts';
import { openClinic } from './server-clinic';
import { demoStaff } from './server-desk';
import { account, startTextsDouble } from './twilio-texts-double';

export const PHONE = '+12125550142';
export const twilioSettings = {
  accountSidEnv: 'TEXTS_SID',
  authTokenEnv: 'TEXTS_TOKEN',
  sender: account.number,
};

/** The small clinic, sending its texts to a double of Twilio. */
export async function openTextingClinic({ texts = {}, ...changes } = {}) {
  const twilio = await startTextsDouble();
  const server = await openClinic(
    { texts: { twilio: twilioSettings, ...texts }, ...changes },
    { twilioEndpoint: twilio.url, environment: { TEXTS_SID: account.sid, TEXTS_TOKEN: account.token } },
  );
  const admin = await demoStaff(server);
  twilio.smsUrl = (await admin.call(getNotificationAddress, {})).replies;

  const askCode = (client, phone = PHONE, more = {}) =>
    client.call(sendTextCode, { phone, agrees: true, ...more });
  const lastCode = () => /\b\d{6}\b/.exec(twilio.taken.at(-1).body)[0];

  async function turnOn(client, phone = PHONE, more = {}) {
    await askCode(client, phone, more);
    await client.call(proveTextNumber, { code: lastCode() });
    twilio.taken.pop();
    return client;
  }

  return {
    ...{ server, twilio, admin, askCode, lastCode, turnOn },
    textedClient: async (phone = PHONE, more = {}) => turnOn(await server.newClient(), phone, more),
    standingOf: async (client) => (await client.call(getTextChoice, {})).standing,
    /** Oldest first, once the jobs that are due have run. */
    async bodies() {
      await server.runJobs();
      return twilio.taken.map(({ body }) => body);
    },
    /** What the desk shows, newest first. */
    async atDesk(client, kind?: string) {
      const now = server.clock.now();
      await server.db.updateTable('staffSessions').set({ startedAt: now, activeAt: now }).execute();
      const found = await admin.call(listClientMessages, { clientId: client.id });
      return { ...found, messages: found.messages.filter((each) => !kind || each.kind === kind) };
    },
  };
}
