import ky from 'ky';
import type { Call, InputOf, OutputOf } from '../contract/call';
import { convert } from '../contract/wire';
import { receive } from './receive';

export interface SendOptions {
  /** The server's address, with no trailing slash. */
  api: string;
  code: string;
  signIn?: { token: string; clientId: string } | null;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

/** Longer than the server waits for a card gateway. */
const TIMEOUT = 45_000;

export function send<C extends Call>(call: C, input: InputOf<C>, options: SendOptions): Promise<OutputOf<C>> {
  const { api, code, signIn, idempotencyKey, signal } = options;
  const isRead = call.method === 'GET';
  const path = [call.name, ...(isRead ? Object.values(input).map(encodeURIComponent) : [])].join('/');
  const request = async () =>
    ky(`${api}/api/v1/${path}`, {
      method: call.method,
      json: isRead ? undefined : convert('toWire', call.input, input),
      headers: {
        'X-White-Label': code,
        Authorization: signIn ? `Bearer ${signIn.token}` : undefined,
        'X-User-Detail-Id': signIn?.clientId,
        'Idempotency-Key': idempotencyKey,
      },
      credentials: 'omit',
      throwHttpErrors: false,
      retry: 0,
      timeout: TIMEOUT,
      signal,
    });
  return receive(call, request());
}
