import { html } from 'hono/html';
import { deskPaths } from '../../../contract/desk/paths';
import { paths } from '../../../contract/paths';
import { virtualPaths } from '../../../contract/virtual-paths';
import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import type { Mail } from '../adapters/mail/mailer';
import type { ReceiptSheet } from '../adapters/pdf/receipt';
import { mailTexts } from '../catalog/mail-texts';
import type { Work } from '../context/context';
import type { ConsultationRow } from '../db/virtual-tables';
import { newId } from '../ids';
import { enqueue } from '../jobs/queue';
import { isPlaceholder } from '../mailbox';

/** What a mail says. Every one is laid out alike, as HTML and as text. */
export interface Letter {
  to: string;
  language: Language;
  subject: string;
  heading: string;
  code?: string;
  paragraphs: string[];
  facts?: [label: string, value: string][];
  action?: { label: string; url: string };
  /** Lesser actions, in a row under that one. */
  links?: { label: string; url: string }[];
  attachments?: Mail['attachments'];
  /** Drawn and attached when the mail is sent, so that no transaction waits for it. */
  receipt?: ReceiptSheet;
}

/** The address of one of the contract's paths. Those that do not name the business get it in the query. */
export function linkTo({ publicUrl }: Work, { code }: Business, path: string): string {
  const url = new URL(path, publicUrl);
  if (path.startsWith(`${paths.home}/`)) url.searchParams.set('code', code);
  if (path.startsWith(deskPaths.day)) url.searchParams.set('business', code);
  return url.href;
}

export const bookingLink = (work: Work, business: Business, id: string) =>
  linkTo(work, business, paths.appointment(id));

// Mail programs drop style sheets, and many know no layout but the table.
const styles = {
  body: 'margin:0;padding:24px 12px;background:#f4f6f5;color:#1b2421;font:16px/1.5 Inter,-apple-system,Segoe UI,Helvetica,Arial,sans-serif',
  card: 'max-width:560px;margin:0 auto;background:#fff;border-radius:10px',
  code: 'margin:0 0 16px;font-size:32px;font-weight:600;letter-spacing:6px',
  link: 'display:inline-block;padding:8px 16px 8px 0;color:#1b2421',
  cell: 'padding:10px 0;border-top:1px solid #e3e8e6;vertical-align:top;font-size:15px',
  button:
    'display:inline-block;padding:12px 20px;border-radius:8px;background:#1b2421;color:#fff;font-weight:600;text-decoration:none',
};

/** Mail programs show no SVG, and many no WebP. */
const logoOf = ({ publicUrl }: Work, { logo }: Business) =>
  logo?.startsWith('/') ? `${publicUrl}${logo}/mail.png` : logo;

function asHtml(work: Work, business: Business, letter: Letter, footer: string): string {
  const logo = logoOf(work, business);
  const { language, subject, heading, code, paragraphs, facts = [], action, links = [] } = letter;
  const rows = facts.map(
    ([label, value]) =>
      html`<tr><td style="${styles.cell};padding-right:16px;color:#5c6864">${label}</td><td style="${styles.cell}">${value}</td></tr>`,
  );
  return String(html`<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${subject}</title></head>
<body style="${styles.body}">
<table role="presentation" width="100%" cellspacing="0" style="${styles.card};border-top:6px solid ${business.color}"><tr><td style="padding:28px">
${logo && html`<img src="${logo}" alt="" height="44" style="display:block;height:44px;width:auto;max-width:100%;object-fit:contain;margin:0 0 8px">`}
<p style="margin:0 0 20px;font-weight:600">${business.name}</p>
<h1 style="margin:0 0 12px;font-size:22px;line-height:1.3">${heading}</h1>
${code && html`<p style="${styles.code}">${code}</p>`}
${paragraphs.flatMap((text) => text.split(/\s*\n\s*/)).map((paragraph) => html`<p style="margin:0 0 16px">${paragraph}</p>`)}
${rows.length > 0 && html`<table role="presentation" width="100%" cellspacing="0" style="margin:0 0 16px">${rows}</table>`}
${action && html`<p style="margin:0 0 20px"><a href="${action.url}" style="${styles.button}">${action.label}</a></p>`}
${links.length > 0 && html`<p style="margin:0 0 20px">${links.map(({ label, url }) => html`<a href="${url}" style="${styles.link}">${label}</a> `)}</p>`}
<p style="margin:0;font-size:14px;color:#5c6864">${footer}</p>
</td></tr></table>
</body>
</html>`);
}

function asText(
  { heading, code, paragraphs, facts = [], action, links = [] }: Letter,
  footer: string,
): string {
  const table = facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  return [
    heading,
    code,
    ...paragraphs,
    table,
    ...[action ?? [], links].flat().map(({ label, url }) => `${label}: ${url}`),
    footer,
  ]
    .filter(Boolean)
    .join('\n\n');
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

/** Queues a mail, which goes out if and when the transaction around it commits. One `id` is sent once. */
export async function sendLetter(
  work: Work,
  business: Business,
  letter: Letter,
  id = newId(),
): Promise<void> {
  if (!letter.to || isPlaceholder(letter.to)) return;
  const footer = mailTexts(business, letter.language)('footer', {
    business: business.name,
    phone: business.phone,
  });
  const mail: Mail = {
    to: letter.to,
    from: { name: oneLine(business.name), replyTo: business.email ?? null },
    subject: oneLine(letter.subject),
    text: asText(letter, footer),
    html: asHtml(work, business, letter, footer),
    attachments: letter.attachments ?? [],
  };
  await enqueue(
    work,
    { kind: 'sendMail', businessId: business.code, payload: { id, mail, receipt: letter.receipt } },
    work.now(),
    id,
  );
}

export const consultationLink = (work: Work, business: Business, consultation: ConsultationRow) =>
  linkTo(work, business, virtualPaths.consultation(business.code, consultation));
