import ky from 'ky';
import type { Call, InputOf, OutputOf } from '../contract/call';
import { convert } from '../contract/wire';
import { receive, takeHeadersInBody } from './receive';
import { upload } from './upload';

export interface SendOptions {
  /** The server's address, with no trailing slash. */
  api: string;
  code: string;
  signIn?: { token: string; clientId: string } | null;
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** Lets a small request outlive its page. */
  keepalive?: boolean | undefined;
  /** For a call that carries a file: the share that has been sent, from 0 to 1. */
  onProgress?(share: number): void;
}

/** Longer than the server waits for a card gateway. */
const TIMEOUT = 45_000;

export function send<C extends Call>(call: C, input: InputOf<C>, options: SendOptions): Promise<OutputOf<C>> {
  const { api, code, signIn, idempotencyKey, signal, keepalive = false, onProgress } = options;
  const isRead = call.method === 'GET';
  const path = [call.name, ...(isRead ? Object.values(input).map(encodeURIComponent) : [])].join('/');
  const url = `${api}/api/v1/${path}`;
  const headers = {
    'X-White-Label': code,
    Authorization: signIn ? `Bearer ${signIn.token}` : undefined,
    'X-User-Detail-Id': signIn?.clientId,
    'Idempotency-Key': idempotencyKey,
  };

  async function request() {
    const json = isRead ? undefined : convert('toWire', call.input, input);
    if (call.multipart) return upload(url, json ?? {}, { headers, signal, onProgress });
    return ky(url, {
      ...(takeHeadersInBody.has(api)
        ? { method: 'POST', body: JSON.stringify({ ...(json as object), $headers: headers }) }
        : { method: call.method, json, headers }),
      signal,
      keepalive,
      credentials: 'omit',
      throwHttpErrors: false,
      retry: 0,
      timeout: TIMEOUT,
    });
  }
  return receive(call, request());
}
