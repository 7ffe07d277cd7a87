import * as v from 'valibot';
import type { Shift } from '../availability/hours';
import { says } from '../findings';
import { stateNames } from '../us-states';

export const text = v.pipe(v.string(says('text')), v.trim(), v.nonEmpty(says('text')));

export const email = v.pipe(text, v.email(says('email')));

const WORDING = says('wording');
const translation = v.optional(text);
export const wording = v.union(
  [
    text,
    v.pipe(
      v.strictObject({
        /** English, the fallback. */
        en: translation,
        /** Spanish. */
        es: translation,
        /** French. */
        fr: translation,
        /** Portuguese. */
        pt: translation,
      }),
      v.minEntries(1, says('wording')),
    ),
  ],
  WORDING,
);

export const optionalWording = v.optional(v.union([v.literal(''), wording], WORDING), '');

const KEY = says('key');
export const key = v.pipe(v.string(KEY), v.regex(/^[a-z0-9][a-z0-9-]{0,59}$/, KEY));

const CODE = says('code');
/** What a client types at checkout. */
export const checkoutCode = v.pipe(v.string(CODE), v.regex(/^[\w-]{1,40}$/, CODE), v.toUpperCase());

const DOLLARS = says('amount');
/** Written in dollars, and read as cents. */
export const dollars = v.pipe(
  v.number(DOLLARS),
  v.check((amount) => /^\d{1,6}(\.\d\d?)?$/.test(String(amount)), DOLLARS),
  v.transform((amount) => Math.round(amount * 100)),
);

export function between(least: number, most: number) {
  const message = says('range', { least, most });
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

export const count = (least: number, most: number) =>
  v.pipe(between(least, most), v.integer(says('wholeNumber')));

export const percent = between(0, 100);

export const flag = (otherwise: boolean) => v.optional(v.boolean(says('flag')), otherwise);

export const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item, says('list')), []);

export const USUAL_SIGNATURE_DAYS = 365;

/** A form's id alone, or with how long a signature lasts. */
export const neededForm = v.pipe(
  v.unknown(),
  v.transform((written) => (typeof written === 'string' ? { form: written } : written)),
  v.strictObject({
    /** The id. */
    form: text,
    /** How long a signature lasts. 0 is the visit's day only. */
    validDays: v.optional(count(0, 3660), USUAL_SIGNATURE_DAYS),
  }),
);

const DATE = says('date');
export const date = v.pipe(
  v.string(DATE),
  v.isoDate(DATE),
  v.check((written) => new Date(written).getUTCDate() === Number(written.slice(8)), DATE),
);

const COLOR = says('color');
export const color = v.optional(v.pipe(v.string(COLOR), v.regex(/^#[0-9a-f]{6}$/i, COLOR)), '#17c191');

export const state = v.pipe(
  text,
  v.toUpperCase(),
  v.check((abbreviation) => stateNames.has(abbreviation), says('state')),
);

/** The last digit is that of the sum of the first, third and fifth and twice the other three. */
function hasDeaCheckDigit(number: string): boolean {
  const sum = [...number.slice(2, 8)].reduce((total, digit, at) => total + Number(digit) * (1 + (at % 2)), 0);
  return sum % 10 === Number(number[8]);
}

export const deaNumber = v.pipe(
  text,
  v.toUpperCase(),
  v.check(
    (number) => /^[A-Z][A-Z9]\d{7}(-[A-Z\d]{1,7})?$/.test(number) && hasDeaCheckDigit(number),
    says('deaNumber'),
  ),
);

export const zip = v.pipe(
  v.union([v.string(), v.number()], says('zip')),
  v.transform((written) => String(written)),
  v.regex(/^\d{5}$/, says('zip')),
);

export const address = v.strictObject({
  /** Street. */
  line1: text,
  /** Suite. */
  line2: v.optional(v.string(), ''),
  /** City. */
  city: text,
  /** Two letters. */
  state,
  /** Five digits. */
  zip,
});

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const timeZone = v.pipe(text, v.check(isTimeZone, says('timeZone')));

export const link = v.pipe(text, v.regex(/^(https?:\/\/[^\s/]|\/(?!\/))\S*$/, says('link')));

export const origin = v.pipe(
  text,
  v.check(
    (written) => written === '*' || (URL.canParse(written) && new URL(written).origin === written),
    says('origin'),
  ),
);

/** Starts the name of a secret that was entered at the desk. */
export const STORED = 'stored:';

/** Names a secret, and never holds it: an environment variable, or one that is stored. */
export const secretName = v.pipe(
  text,
  v.regex(/^([A-Z]+|[A-Z][A-Z0-9]*(_[A-Z0-9]+)+|stored:\w+)$/, says('secret')),
);

const SHIFT = says('shift');
const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

const shift = v.pipe(
  v.string(SHIFT),
  v.regex(/^([01]\d|2[0-3]):[0-5]\d-(([01]\d|2[0-3]):[0-5]\d|24:00)$/, SHIFT),
  v.transform((written): Shift => {
    const [opens, closes] = [minutesOf(written.slice(0, 5)), minutesOf(written.slice(6))];
    return { opens, closes: closes > opens ? closes : closes + 24 * 60 };
  }),
);

export const weekdays = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const weekday = `(${weekdays.join('|')})`;
const days = v.pipe(v.string(), v.regex(new RegExp(`^${weekday}(-${weekday})?$`), says('days')));

export function covers(run: string, day: number): boolean {
  const [first, last] = [weekdays.indexOf(run.slice(0, 3)), weekdays.indexOf(run.slice(-3))];
  return (day - first + 7) % 7 <= (last - first + 7) % 7;
}

/** `{ mon-fri: 09:00-17:00, sat: [09:00-12:00, 13:00-15:00] }`, read as seven lists. A later line wins. */
export const weeklyHours = v.pipe(
  v.record(
    days,
    v.pipe(
      v.unknown(),
      v.transform((written) => [written].flat()),
      v.array(shift),
    ),
    says('hours'),
  ),
  v.transform((runs) =>
    weekdays.map((_, day) => {
      const shifts = Object.entries(runs).findLast(([run]) => covers(run, day))?.[1] ?? [];
      return shifts.toSorted((a, b) => a.opens - b.opens);
    }),
  ),
);

export const pictureKinds = ['logo', 'portrait', 'photo'] as const;
export type PictureKind = (typeof pictureKinds)[number];
export const MOST_PICTURE_MEGABYTES = 30;
