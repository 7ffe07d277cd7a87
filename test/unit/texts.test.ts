import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languages } from '../../src/domain/language';
import { afterQuietHours } from '../../src/domain/quiet-hours';
import { DAY } from '../../src/domain/time';
import { newShortLink } from '../../src/server/office/messages/short-links';
import { inTextAlphabet, momentInText, nameInText, textFrom } from '../../src/server/office/messages/wording';
import { translator } from '../../src/server/platform/translations';
import { segmentsOf } from '../support/twilio-texts-double';

const name = `Clínica—“São João”™🌿[${'W'.repeat(200)}]`.replace(' ', '');
const link = newShortLink({ publicUrl: `https://${'b'.repeat(48)}.com` }).url;

test.each(languages)(
  'every text fits two segments in %s, with the longest names, dates and link',
  (language) => {
    const [when] = Array.from({ length: 366 }, (_, day) =>
      momentInText(Date.parse('2027-01-01T19:55Z') + day * DAY, 'America/Anchorage', language),
    ).toSorted((a, b) => b.length - a.length);
    const values = { when, until: when, code: '123456', phone: nameInText(name), name: nameInText(name) };
    const t = (key: string) => translator(language, 'sms')(key, values);
    const { stop, start, consent, cancelWord, code, ...groups } = JSON.parse(
      readFileSync(`locales/${language}/sms.json`, 'utf8'),
    );
    const keys = Object.entries(groups).flatMap(([group, texts]) =>
      Object.keys(texts).map((key) => `${group}.${key}`),
    );
    const reminder = ['reminder', 'ask', 'freeUntil'].map((key) => t(`visit.${key}`)).join(' ');

    const offers = ['held', 'open'].map((kind) =>
      translator(language, 'waitlist-notices')(`${kind}.text`, { when, minutes: 30 }),
    );

    for (const words of [...['code', ...keys].map(t), reminder, ...offers]) {
      const isAnswer = keys.some((key) => key.startsWith('answers') && t(key) === words);
      const body = textFrom({ name, phone: '' }, language, words, isAnswer ? '' : link);
      expect.soft(segmentsOf(body), body).toBeLessThanOrEqual(2);
      expect.soft(body).not.toMatch(/\{\{|\bcancel\b/i);
      if (!isAnswer) expect(body).toContain(` ${link} `);
    }
  },
);

test('a text keeps the accents that it can, and a name in another script gives way to the phone', () => {
  expect(inTextAlphabet('Aún mañana à l’hôtel, 10:00\u202fAM')).toBe("Aun mañana à l'hotel, 10:00 AM");
  expect(textFrom({ name: '康复诊所', phone: '(212) 555-0100' }, 'en', 'Hello.')).toMatch(
    /^\(212\) 555-0100: /,
  );
});

test.each([
  ['2027-06-01T19:59-04:00', '2027-06-01T19:59-04:00'],
  ['2027-06-01T20:00-04:00', '2027-06-02T08:00-04:00'],
  ['2027-03-13T23:07-05:00', '2027-03-14T08:00-04:00'],
  ['2027-11-06T23:07-04:00', '2027-11-07T08:00-05:00'],
])('a text that is due at %s in New York goes at %s', (due, sent) => {
  expect(afterQuietHours(Date.parse(due), 'America/New_York')).toBe(Date.parse(sent));
});
