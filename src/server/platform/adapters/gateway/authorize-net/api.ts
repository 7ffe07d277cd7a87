import * as v from 'valibot';
import { WrongKeys } from '../gateway';

const envelope = v.object({
  messages: v.object({
    resultCode: v.picklist(['Ok', 'Error']),
    message: v.array(v.object({ code: v.string(), text: v.string() })),
  }),
});

export interface Reply {
  /** The outer error, such as `E00007`. Having none does not mean that a payment was approved. */
  error: { code: string; text: string } | undefined;
  /** Throws if the reply has another shape. */
  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema>;
}

/** The gateway turns `fields` into XML and checks it against a schema, so their order matters. */
export type Send = (method: string, fields: object) => Promise<Reply>;

export const NOT_FOUND = 'E00040';

export interface Connection {
  apiLoginId: string;
  transactionKey: string;
  /** Milliseconds to wait for each reply. */
  timeout?: number | undefined;
}

export function connect(
  endpoint: string,
  { apiLoginId, transactionKey, timeout = 20_000 }: Connection,
): Send {
  const merchantAuthentication = { name: apiLoginId, transactionKey };

  return async (method, fields) => {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ [`${method}Request`]: { merchantAuthentication, ...fields } }),
      // Following a redirect would hand the transaction key to wherever it points.
      redirect: 'error',
      signal: AbortSignal.timeout(timeout),
    });
    // Replies begin with a byte order mark, which `text` drops.
    const text = await response.text();
    if (!response.ok) throw new Error(`Authorize.Net answered ${method} with HTTP ${response.status}.`);

    const read: Reply['read'] = (schema) => {
      const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
      // The issues quote the reply, which must stay out of the log.
      if (!parsed.success) throw new Error(`Authorize.Net's reply to ${method} could not be read.`);
      return parsed.output;
    };
    const { resultCode, message } = read(envelope).messages;
    return { error: resultCode === 'Ok' ? undefined : (message[0] ?? { code: 'E00001', text: '' }), read };
  };
}

/** For an error that leaves the question unanswered. */
export function succeeded(reply: Reply): Reply {
  if (!reply.error) return reply;
  const { code } = reply.error;
  throw new (/^E0000[5-8]$/.test(code) ? WrongKeys : Error)(`Authorize.Net answered with error ${code}.`);
}
