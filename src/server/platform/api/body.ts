import type { Call } from '../../../contract/call';
import { refuse } from '../refusal';

const LARGEST_BODY_BYTES = 64 * 1024;
// Checking costs by the value and not by the byte. A drawn signature of the most points has some 15,000.
const USUAL_SHAPE = { values: 20_000, depth: 10 };
const SETTINGS_SHAPE = { values: 200_000, depth: 20 };
const MOST_PARTS = 20;

/** A request's bytes. It stops reading at the limit, whatever length the request claims. */
export async function readBytes(
  request: Request,
  { largestBody = LARGEST_BODY_BYTES, multipart }: Pick<Call, 'largestBody' | 'multipart'> = {},
): Promise<Buffer<ArrayBuffer>> {
  const reader = request.body?.getReader();
  const cutOff = () => refuse(multipart ? 'file.incomplete' : 'request.malformed');
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= largestBody; ) {
    const chunk = (await reader?.read().catch(cutOff))?.value;
    if (!chunk) return Buffer.concat(chunks);
    chunks.push(chunk);
    size += chunk.length;
  }
  return refuse(multipart ? 'file.tooLarge' : 'request.tooLarge');
}

function requireModestShape(parsed: unknown, most: typeof USUAL_SHAPE): void {
  let values = 0;
  for (let level = [parsed], depth = 0; level.length > 0; depth++) {
    values += level.length;
    if (depth > most.depth) refuse('request.malformed');
    if (values > most.values) refuse('request.tooLarge');
    level = level.flatMap((each) => (typeof each === 'object' && each !== null ? Object.values(each) : []));
  }
}

export function parseJsonObject(body: Uint8Array, most = USUAL_SHAPE): object {
  let parsed: unknown;
  try {
    parsed = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body) || '{}');
  } catch {
    refuse('request.malformed');
  }
  requireModestShape(parsed, most);
  return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)
    ? parsed
    : refuse('request.malformed');
}

/** Counted before parsing, since a few megabytes can hold a hundred thousand parts. */
function requireFewParts(body: Buffer, boundary: string): void {
  let at = -1;
  // One more delimiter than there are parts closes the last.
  for (let delimiters = 0; delimiters <= MOST_PARTS + 1; delimiters++) {
    at = body.indexOf(`--${boundary}`, at + 1);
    if (at < 0) return;
  }
  refuse('request.tooLarge');
}

/** What a POST was sent, under its wire names. */
export async function parseBody(call: Call, bytes: Buffer<ArrayBuffer>, sentType = ''): Promise<object> {
  if (!call.multipart) return parseJsonObject(bytes, call.hasSettings && SETTINGS_SHAPE);

  const boundary =
    /^multipart\/form-data;.*?\bboundary="?([\w'()+,./:=?-]{1,70})"?(?:;|$)/i.exec(sentType)?.[1] ??
    refuse('request.malformed');
  requireFewParts(bytes, boundary);
  const type = `multipart/form-data; boundary="${boundary}"`;
  const parts = await new Response(bytes, { headers: { 'Content-Type': type } })
    .formData()
    .catch(() => refuse('file.incomplete'));
  return Object.fromEntries(parts);
}
