import { isLoopback } from '../network-addresses';
import { isPublic, type Settings } from './settings';

/** Why a real clinic must not be served with these settings, each with its fix. */
export function* unsafeSettings(settings: Settings): Generator<string> {
  const { host, publicUrl, smtp, trustedProxies, secret } = settings;
  if (!isPublic(settings)) return;

  if (!publicUrl) {
    yield `HOST=${host} lets other machines in. Set PUBLIC_URL to the https:// address of your TLS proxy, or unset HOST.`;
  } else if (!publicUrl.startsWith('https:')) {
    yield `PUBLIC_URL=${publicUrl} would carry passwords and health data in clear. Put a TLS proxy in front, and give its https:// address.`;
  }
  if (!smtp) {
    yield 'Clients sign in with a mailed code, so a public server needs SMTP_URL, such as smtps://user:password@smtp.example.com.';
  }
  if (!isLoopback(host) && !trustedProxies) {
    yield "All clients would seem to come from your proxy, and share one rate limit. Set TRUSTED_PROXIES to the proxy's address, such as 10.0.0.2.";
  }
  if (new Set(secret).size < 10) {
    yield 'WELLNESS_SECRET is easy to guess. Change it to one from `openssl rand -base64 32`: `wellness restore --help` says how.';
  }
}
