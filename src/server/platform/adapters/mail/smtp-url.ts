import * as v from 'valibot';
import { isLoopback } from '../../network-addresses';

export type SmtpServer = ReturnType<typeof serverAt>;

// It never quotes the address, which holds a password.
const SHAPE =
  'must look like smtps://user:password@smtp.example.com or smtp://user:password@smtp.example.com:587, with any # / ? or % in the password written as %23 %2F %3F or %25';

function isWellFormed(written: string): boolean {
  if (!/^smtps?:\/\/[^/?#]+\/?(\?tls=(none|starttls))?$/.test(written)) return false;
  try {
    const { username, password, hostname } = new URL(written);
    decodeURIComponent(username + password);
    return hostname !== '';
  } catch {
    return false;
  }
}

function serverAt({ protocol, hostname, port, username, password, searchParams }: URL) {
  const implicit = protocol === 'smtps:';
  // A relay on this machine seldom has a certificate, and what is sent to it crosses no network.
  const inClear = (searchParams.get('tls') ?? (isLoopback(hostname) ? 'none' : 'starttls')) === 'none';
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port) || (implicit ? 465 : 587),
    tls: implicit ? 'implicit' : inClear ? 'none' : 'starttls',
    login: username ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : undefined,
  } as const;
}

export const smtpUrl = v.pipe(
  v.string(),
  v.check(isWellFormed, SHAPE),
  v.transform((written) => serverAt(new URL(written))),
);
