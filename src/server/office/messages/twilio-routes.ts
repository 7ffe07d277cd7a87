import { Hono, type Context as Request } from 'hono';
import { html } from 'hono/html';
import type { Business } from '../../../domain/catalog/business-file';
import { findRow } from '../../clinic/rows/rows';
import { stateOf } from '../../platform/adapters/texts/twilio';
import { readBytes } from '../../platform/api/body';
import type { Context } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { receiveReply } from './replies';
import { recordDelivery } from './send-text';

const PHONE = /^\+\d{7,15}$/;

/** What Twilio posts to, under `/api/texts`. */
export function twilioRoutes(context: Context): Hono {
  async function readSigned(c: Request) {
    const { businesses } = await context.catalogs.current();
    const business = businesses.find(({ code }) => code === c.req.param('code'));
    const texter = business && context.texterOf(business);
    if (!business || !texter) return refuse('request.notFound');
    const form = Object.fromEntries(new URLSearchParams((await readBytes(c.req.raw)).toString()));
    // Twilio signs the address that it was given, which is the proxy's.
    const url = context.publicUrl + c.req.path + new URL(c.req.url).search;
    if (!(await texter.isSigned(c.req.header('X-Twilio-Signature') ?? '', url, form)))
      refuse('request.badSignature');
    return { business, businesses, form };
  }

  /** A number has one address for its replies, however many businesses send from it. */
  const lineOf = ({ texts }: Business) =>
    texts?.twilio && `${texts.twilio.sender} ${context.secretNamed(texts.twilio.authTokenEnv)}`;

  return new Hono()
    .post('/:code/replies', async (c) => {
      const { business, businesses, form } = await readSigned(c);
      const { MessageSid: id, From: phone = '', Body: body = '', OptOutType: handledAs } = form;
      const sharers = businesses.filter((each) => each !== business && lineOf(each) === lineOf(business));
      const answer =
        id &&
        PHONE.test(phone) &&
        (await receiveReply(context, [business, ...sharers], { id, phone, body, handledAs }));
      const twiml = html`<?xml version="1.0" encoding="UTF-8"?><Response>${answer && html`<Message>${answer}</Message>`}</Response>`;
      return c.body(String(twiml), 200, { 'Content-Type': 'text/xml; charset=utf-8' });
    })
    .post('/:code/reports/:id', async (c) => {
      const { business, form } = await readSigned(c);
      const message = await findRow(context.db, 'messages', {
        id: c.req.param('id'),
        businessId: business.code,
      });
      const delivery = {
        state: stateOf(form.MessageStatus ?? ''),
        errorCode: Number(form.ErrorCode) || undefined,
      };
      if (message) await recordDelivery(context, message, delivery);
      return c.body(null, 204);
    });
}
