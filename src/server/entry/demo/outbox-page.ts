import { Hono } from 'hono';
import { html } from 'hono/html';
import { formatTime } from '../../../domain/format-time';
import type { Context } from '../../platform/context/context';
import { type KeptMail, readOutbox } from '../../platform/db/outbox';
import { demoPage } from './layout';

const MOST_SHOWN = 50;

function card({ subject, to, sentAt, html: body, attachments }: KeptMail, index: number) {
  const files = attachments.map(
    ({ fileName, contentType, content, encoding }) =>
      html`<div>Attached: <a download="${fileName}" href="data:${contentType.split(';')[0]};base64,${Buffer.from(content, encoding).toString('base64')}">${fileName}</a></div>`,
  );
  return html`<details class="card" ${index === 0 ? 'open' : ''}>
    <summary><strong>${subject}</strong><span class="quiet">To ${to} · ${formatTime(sentAt, undefined, 'en', 'moment')}</span></summary>
    <iframe title="${subject}" loading="lazy" sandbox="allow-popups allow-popups-to-escape-sandbox" srcdoc="${body.replace('<head>', '<head><base target="_blank">')}"></iframe>
    ${files}
  </details>`;
}

export function outboxPage(context: Context): Hono {
  return new Hono().get('/', async (c) => {
    const mails = await readOutbox(context, MOST_SHOWN);
    const content = html`
      <p class="quiet">The demo sends no mail. What it would have sent is here, newest first.
        <a href="/demo/outbox">Refresh</a> · <a href="/demo">Back to the clinic</a></p>
      ${mails.length > 0 ? mails.map(card) : html`<div class="card"><div>Nothing yet. Ask for a sign-in code, or book a visit.</div></div>`}`;
    return c.html(demoPage('Outbox', content), 200, { 'Cache-Control': 'no-store' });
  });
}
