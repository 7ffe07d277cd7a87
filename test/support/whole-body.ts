import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/** All that a peer sent. One that hangs up midway, as a killed server does, has sent nothing and gets no answer. */
export const wholeBody = (stream: Readable): Promise<Buffer> =>
  buffer(stream).catch(() => new Promise(() => {}));

export const wholeText = async (stream: Readable) => String(await wholeBody(stream));
