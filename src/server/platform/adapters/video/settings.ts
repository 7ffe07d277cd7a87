import * as v from 'valibot';
import { SetupError } from '../../setup-error';

const urls = (scheme: 'stun' | 'turn') =>
  v.pipe(
    v.optional(v.string(), ''),
    v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
    v.everyItem(
      (url) => new RegExp(`^${scheme}s?:[\\w.[\\]:-]+(\\?transport=(udp|tcp))?$`).test(url),
      `must be addresses such as ${scheme}:${scheme}.example.com:3478, with commas between`,
    ),
  );

const sid = (prefix: string) =>
  v.optional(
    v.pipe(v.string(), v.regex(new RegExp(`^${prefix}[0-9a-f]{32}$`), `must be ${prefix} and 32 hex digits`)),
  );

const variables = v.object({
  STUN_URLS: urls('stun'),
  TURN_URLS: urls('turn'),
  TURN_SECRET: v.optional(v.string()),
  TURN_USERNAME: v.optional(v.string()),
  TURN_PASSWORD: v.optional(v.string()),
  TWILIO_ACCOUNT_SID: sid('AC'),
  TWILIO_API_KEY: sid('SK'),
  TWILIO_API_SECRET: v.optional(v.string()),
});

export const videoVariables = variables.entries;

type Given = v.InferOutput<typeof variables>;

function turnIn({
  TURN_URLS: urls,
  TURN_SECRET: secret,
  TURN_USERNAME: username,
  TURN_PASSWORD: password,
}: Given) {
  if (urls.length === 0) return undefined;
  if (secret) return { urls, secret };
  if (username && password) return { urls, username, password };
  throw new SetupError('With TURN_URLS, set TURN_SECRET, or TURN_USERNAME and TURN_PASSWORD.');
}

function twilioIn({
  TWILIO_ACCOUNT_SID: accountSid,
  TWILIO_API_KEY: apiKey,
  TWILIO_API_SECRET: apiSecret,
}: Given) {
  if (accountSid && apiKey && apiSecret) return { accountSid, apiKey, apiSecret };
  if (!accountSid && !apiKey && !apiSecret) return undefined;
  throw new SetupError('Set all of TWILIO_ACCOUNT_SID, TWILIO_API_KEY and TWILIO_API_SECRET, or none.');
}

export const videoSettingsIn = (given: Given) => ({
  stunUrls: given.STUN_URLS,
  turn: turnIn(given),
  twilio: twilioIn(given),
});
