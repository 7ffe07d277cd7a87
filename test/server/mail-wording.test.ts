import { expect, test } from 'vitest';
import { getMailTexts } from '../../src/contract/desk/mail-settings';
import { checkDocument } from '../../src/server/platform/catalog/check-document';
import { inFileWords } from '../../src/server/platform/catalog/file-wording';
import { builtInMailTexts, mailTexts } from '../../src/server/platform/catalog/mail-texts';
import { atClinic, clinicFile, june, openClinic } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

const checked = (wording) => checkDocument(clinicFile({ mail: { wording } }));

async function confirmationIn(server, language: string, day: number) {
  const client = await server.newClient();
  await client.book({ visit: atClinic(), start: june(day), language });
  return (await server.outbox(client.email)).at(-1);
}

test('each language has its own wording or the built-in one, and what is typed stays text', async () => {
  const wording = {
    'mail.booked.subject': {
      en: 'See you {{ date }}\nBcc: x@example.com',
      fr: 'À bientôt chez {{business}}',
    },
    'mail.booked.body': '<b>Hi</b> & $t(footer) $&\nCall {{phone}}.',
    'mail.freeUntil': 'Free until {{until}}, then {{fee}}.',
  };
  const server = await openClinic({ mail: { wording } });

  const english = await confirmationIn(server, 'en', 10);
  expect(english.subject).toBe('See you Jun 10, 2027 Bcc: x@example.com');
  expect(english.text).toContain('<b>Hi</b> & $t(footer) $&\nCall (212) 555-0100.');
  expect(english.text).toMatch(/Free until Wednesday, June 9.*, then \$99\.50\./);
  expect(english.html).toMatch(/>&lt;b&gt;Hi&lt;\/b&gt; &amp; \$t\(footer\) \$&amp;<\/p><p [^>]+>Call/);

  const french = await confirmationIn(server, 'fr', 11);
  expect(french.subject).toBe('À bientôt chez Example Clinic');
  expect(french.text).not.toMatch(/Hi<|Free until/);
  expect((await confirmationIn(server, 'es', 12)).subject).toMatch(/^Su /);
});

test('with every text that the desk lists replaced, a confirmation has no built-in word left', async () => {
  const server = await openClinic();
  const { texts } = await (await demoStaff(server)).call(getMailTexts, {});
  await server.apply(
    clinicFile({ mail: { wording: Object.fromEntries(texts.map(({ key }) => [key, '¤'])) } }),
  );
  const { subject, text } = await confirmationIn(server, 'en', 10);
  expect(subject).toBe('¤');
  expect(text.split('\n').filter((line) => line && !line.startsWith('¤'))).toEqual([]);
  for (const mail of await server.outbox('desk@example.com')) expect(mail.subject).toBe('¤');
});

test('a text with a count is replaced by its form', () => {
  const [business] = checked({ 'mail.benefits.credit_other': '{{count}} points' }).catalog.businesses;
  const t = mailTexts(business, 'en');
  expect([1, 2].map((count) => t('benefits.credit', { count }))).toEqual(['1 membership credit', '2 points']);
});

test('a wrong key or placeholder is refused where it stands, and every built-in text passes', () => {
  const { findings } = checked({
    'mail.boked.subject': 'Booked',
    'mail.booked.subject': { en: 'On {{date}}', es: 'El {{fecha}}' },
    'mail.booked.heading': 'On {{date}}',
    'mail.moved.subject': 'On {date}',
    'mail.changed.subject': 'On {{date}',
  });
  expect(
    findings.map((each) => [each.path.slice(4).join(' '), each.values.stray ?? inFileWords(each)]),
  ).toEqual([
    ['mail.boked.subject', 'Mail has no text "mail.boked.subject". The nearest is mail.booked.subject.'],
    ['mail.booked.subject es', '{{fecha}}'],
    ['mail.booked.heading', '{{date}}'],
    ['mail.moved.subject', '{date}'],
    ['mail.changed.subject', '{{date}'],
  ]);
  expect(inFileWords(findings[1])).toBe(
    '“{{fecha}}” cannot be filled in (ES). Braces can only be used in {{business}}, {{phone}}, {{date}}.',
  );
  expect(checked(Object.fromEntries(builtInMailTexts.map(({ key, text }) => [key, text]))).findings).toEqual(
    [],
  );
});
