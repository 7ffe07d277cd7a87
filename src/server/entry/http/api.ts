import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { Envelope } from '../../../contract/envelope';
import { errorStatuses } from '../../../contract/error-codes';
import { convert } from '../../../contract/wire';
import { noteDealing } from '../../clinic/clients/client-lists';
import { receiveWebhook } from '../../clinic/sales/gateway-news';
import { receiveNotification } from '../../offerings/checkout/hosted/notification';
import { twilioRoutes } from '../../office/messages/twilio-routes';
import { parseBody, readBytes } from '../../platform/api/body';
import { isFromOwnPage } from '../../platform/api/own-page';
import type { Context } from '../../platform/context/context';
import { clientAddressBehind, LOOPBACK } from '../../platform/network-addresses';
import { Refusal, refuse } from '../../platform/refusal';
import { admit } from './access';
import { endpoints } from './endpoints';
import { CALL_HEADERS, hasHeadersInBody, takesHeadersInBody, unpack } from './headers-in-body';
import { pathInputOf, readInput } from './input';
import { openApiDocument } from './openapi';
import { createPacer } from './pace';
import { withSameInput } from './request-keys';

const reply = (envelope: Envelope) =>
  Response.json(envelope, { status: envelope.statusCode, headers: { 'Cache-Control': 'no-store' } });

function replyWith({ code, fields, reference }: Refusal): Response {
  const statusCode = errorStatuses[code];
  const statuses: Record<number, string> = { 404: 'NotFound', 500: 'Internal' };
  const status = statuses[statusCode] ?? (code.endsWith('.exists') ? 'AlreadyExists' : 'Error');
  return reply({
    status,
    statusCode,
    message: code,
    data: fields.length > 0 || reference ? { fields, reference } : null,
  });
}

/** Everything under `/api`. */
export function api(context: Context): Hono {
  const app = new Hono();
  const clientAddress = clientAddressBehind(context.trustedProxies ?? LOOPBACK);
  const keepPace = createPacer(context.now);

  // No call uses a cookie, so every page may read its reply, and one that is not allowed can learn just that.
  app.use(
    cors({
      allowMethods: ['GET', 'POST'],
      allowHeaders: [...CALL_HEADERS, 'Content-Type'].sort(),
      exposeHeaders: ['X-Headers-In-Body'],
      maxAge: 86_400,
    }),
  );

  for (const { call, handle } of endpoints) {
    const pathInput = pathInputOf(call);
    // An affiliate's code, being base64, may hold a slash.
    const methods = takesHeadersInBody(call) ? [...new Set([call.method, 'POST'])] : [call.method];
    app.on(methods, `/v1/${call.name}${pathInput ? `/:${pathInput}{.+}` : ''}`, async (c) => {
      const isPost = c.req.method === 'POST';
      const isPacked = isPost && hasHeadersInBody(call, c.req.raw.headers);
      if (isPost && !isPacked && call.method === 'GET') refuse('request.notFound');
      const remoteAddress = clientAddress(
        getConnInfo(c).remote.address ?? '',
        c.req.header('X-Forwarded-For'),
      );
      keepPace(call, remoteAddress);
      // A browser that is still sending may not hear a refusal, so the bytes come first. Parsing them can wait.
      const bytes = isPost && (await readBytes(c.req.raw, call));
      const packed = bytes && isPacked ? unpack(c.req.raw.headers, bytes) : undefined;
      const { headers } = packed ?? c.req.raw;
      const scope = {
        ...(await admit(context, call, headers, remoteAddress)),
        query: new URL(c.req.url).searchParams,
      };
      const sent =
        bytes && call.method === 'POST'
          ? (packed?.body ?? (await parseBody(call, bytes, c.req.header('Content-Type'))))
          : c.req.param();
      const input = readInput(call, sent);
      const output = await withSameInput(context, call, scope, input, () => handle(input, scope));
      await noteDealing(call, scope);
      const answer = reply({
        status: 'Success',
        statusCode: 200,
        message: 'ok',
        data: convert('toWire', call.output, output),
      });
      if (!isFromOwnPage({ headers, publicUrl: context.publicUrl }))
        answer.headers.set('X-Headers-In-Body', '1');
      return answer;
    });
  }

  app.post('/hosted-checkout/:code/:checkout', async (c) => {
    const signature = c.req.header('X-Copecart-Signature') ?? '';
    await receiveNotification(context, { ...c.req.param(), signature, body: await readBytes(c.req.raw) });
    return c.text('OK');
  });
  app.post('/stripe/:code', async (c) => {
    const signature = c.req.header('Stripe-Signature') ?? '';
    await receiveWebhook(context, c.req.param('code'), await readBytes(c.req.raw), signature);
    return c.text('OK');
  });

  app.route('/texts', twilioRoutes(context));

  app.get('/openapi.json', (c) => c.json(openApiDocument(context.publicUrl)));
  app.all('*', () => refuse('request.notFound'));

  app.onError((err, c) => {
    if (err instanceof Refusal) return replyWith(err);
    context.log.error({ err, call: c.req.path.split('/')[3] }, 'A call failed');
    return replyWith(new Refusal('request.failed'));
  });
  return app;
}
