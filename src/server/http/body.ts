import type { Call } from '../../contract/call';
import { refuse } from '../refusal';

const LARGEST_BODY_BYTES = 64 * 1024;

/** A request's bytes. It stops reading at the limit, whatever length the request claims. */
export async function readBytes(
  request: Request,
  { largestBody = LARGEST_BODY_BYTES, multipart }: Pick<Call, 'largestBody' | 'multipart'> = {},
): Promise<Uint8Array<ArrayBuffer>> {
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

export function parseJsonObject(body: Uint8Array): object {
  let parsed: unknown;
  try {
    parsed = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body) || '{}');
  } catch {
    refuse('request.malformed');
  }
  return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)
    ? parsed
    : refuse('request.malformed');
}

/** What a POST was sent, under its wire names. */
export async function readBody(request: Request, call: Call): Promise<object> {
  const bytes = await readBytes(request, call);
  if (!call.multipart) return parseJsonObject(bytes);

  const type = request.headers.get('Content-Type') ?? '';
  if (!/^multipart\/form-data/i.test(type)) refuse('request.malformed');
  const parts = await new Response(bytes, { headers: { 'Content-Type': type } })
    .formData()
    .catch(() => refuse('file.incomplete'));
  return Object.fromEntries(parts);
}
