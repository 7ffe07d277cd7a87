// Twilio's Messages API as its public documents describe it, for the official SDK to talk to. It refuses what it
// does not know, and signs what it posts with code of its own. No live account has been compared with it.
import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { wholeText } from './whole-body';

export const account = {
  sid: `AC${'0'.repeat(32)}`,
  token: 'a-fictional-auth-token',
  number: '+12125550101',
};

const GSM =
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà';

export function segmentsOf(body: string): number {
  const [single, each] = [...body].every((character) => GSM.includes(character)) ? [160, 153] : [70, 67];
  return body.length <= single ? 1 : Math.ceil(body.length / each);
}

const PARAMETERS = ['To', 'Body', 'From', 'MessagingServiceSid', 'StatusCallback', 'ValidityPeriod'];
const newSid = () => `SM${randomBytes(16).toString('hex')}`;
const refusal = (status: number, code: number) => [
  status,
  { status, code, message: 'Refused', more_info: '' },
];

export async function startTextsDouble() {
  const taken = [];
  /** What a correct caller never does. Any fails the test. */
  const misuses: string[] = [];
  const state = {
    /** For the next text: a refusal as `[status, code]`, or `lose` or `crash` after it has been taken. */
    next: undefined,
    /** The answer waits for it. */
    beforeAnswer: (): unknown => {},
    smsUrl: '',
    optedOut: new Set<string>(),
  };

  function misuse(what: string) {
    misuses.push(what);
    return refusal(400, 20001);
  }

  function create(form: Record<string, string>) {
    const { To, Body = '', From, MessagingServiceSid: service, StatusCallback, ValidityPeriod } = form;
    const stray = Object.keys(form).find((name) => !PARAMETERS.includes(name));
    if (stray) return misuse(`the parameter ${stray}`);
    if (!/^\+[1-9]\d{7,14}$/.test(To)) return misuse(`To=${To}`);
    if (service ? From || !/^MG[0-9a-f]{32}$/.test(service) : From !== account.number)
      return misuse('the sender');
    if (!Body || segmentsOf(Body) > 2) return misuse(`the length of "${Body}"`);
    if (!/^[1-9]\d*$/.test(ValidityPeriod) || Number(ValidityPeriod) > 36_000)
      return misuse('ValidityPeriod');
    if (StatusCallback && !/^https?:\/\/[^_/]+\/\S+$/.test(StatusCallback)) return misuse('StatusCallback');

    const { next } = state;
    state.next = undefined;
    if (Array.isArray(next)) return refusal(...next);
    if (state.optedOut.has(To)) return refusal(400, 21610);
    const message = { sid: newSid(), to: To, body: Body, status: service ? 'accepted' : 'queued' };
    taken.push({ ...message, reportTo: StatusCallback });
    if (next === 'lose') return undefined;
    return next === 'crash' ? refusal(500, 20500) : [201, message];
  }

  function answer({ method, url, headers }, body: string) {
    const { pathname, searchParams } = new URL(url, 'http://double');
    if (headers.authorization !== `Basic ${btoa(`${account.sid}:${account.token}`)}`)
      return refusal(401, 20003);
    const call = `${method} ${pathname.replace(`/2010-04-01/Accounts/${account.sid}/`, '')}`;
    if (call === 'POST Messages.json' && headers['content-type'] === 'application/x-www-form-urlencoded')
      return create(Object.fromEntries(new URLSearchParams(body)));
    if (call !== 'GET IncomingPhoneNumbers.json') return misuse(call);
    const isOwn = (searchParams.get('PhoneNumber') ?? account.number) === account.number;
    const numbers = isOwn ? [{ phone_number: account.number, sms_url: state.smsUrl }] : [];
    return [200, { incoming_phone_numbers: numbers, next_page_uri: null }];
  }

  const server = createServer(async (request, response) => {
    const reply = answer(request, await wholeText(request));
    await state.beforeAnswer();
    if (!reply) return request.socket.destroy();
    response.writeHead(reply[0], { 'Content-Type': 'application/json' }).end(JSON.stringify(reply[1]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const close = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(async () => {
    await close();
    expect(misuses).toEqual([]);
  });

  function post(address: string, form: Record<string, string>, token = account.token) {
    const [url] = address.split('#');
    const signed = Object.keys(form)
      .sort()
      .reduce((all, name) => all + name + form[name], url);
    const headers = { 'X-Twilio-Signature': createHmac('sha1', token).update(signed).digest('base64') };
    return fetch(url, { method: 'POST', headers, body: new URLSearchParams(form) });
  }

  return Object.assign(state, {
    url: `http://127.0.0.1:${port}`,
    taken,
    post,
    close,
    reopen: () => once(server.listen(port, '127.0.0.1'), 'listening'),

    report: ({ sid, reportTo }, MessageStatus: string, more = {}) =>
      post(reportTo, { AccountSid: account.sid, MessageSid: sid, MessageStatus, ...more }),

    /** A client's phone sends a text. It returns our answer, if there is one. */
    async reply(From: string, Body: string, more = {}) {
      if (/^(STOP|CANCEL)$/i.test(Body)) state.optedOut.add(From);
      if (/^(START|YES)$/i.test(Body)) state.optedOut.delete(From);
      const form = {
        AccountSid: account.sid,
        MessageSid: newSid(),
        From,
        To: account.number,
        Body,
        NumMedia: '0',
      };
      const response = await post(state.smsUrl, { ...form, ...more });
      expect(response.headers.get('Content-Type')).toMatch(/^text\/xml/);
      const twiml = /^<\?xml[^>]+><Response>(?:<Message>([^<]+)<\/Message>)?<\/Response>$/;
      return twiml.exec(await response.text())[1];
    },
  });
}
