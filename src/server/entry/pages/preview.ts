import { Hono } from 'hono';
import { html } from 'hono/html';
import { previewPath, previewTokenIn } from '../../../contract/widget-codes';
import { firstLanguage, LANGUAGE_PARAMETER } from '../../../domain/language';
import { securityPolicy, styleTag } from '../../platform/api/page-policy';
import { htmlPage } from './html-page';
import { elementSources } from './standalone';

/** What the desk frames as a preview. Its element is not `standalone`, so it leaves the tab's history alone. */
export const previewPage = (): Hono =>
  new Hono().get(previewPath(':code'), (c) => {
    const code = c.req.param('code') ?? '';
    if (!previewTokenIn(code)) return c.notFound();
    const head = html`<meta name="robots" content="noindex">${styleTag}<script src="/embed/wellness.js" async></script>`;
    const body = html`<body><main><wellness-booking code="${code}"></wellness-booking></main></body>`;
    return c.html(htmlPage('Preview', head, body, firstLanguage([c.req.query(LANGUAGE_PARAMETER)])), 200, {
      'Content-Security-Policy': securityPolicy(elementSources(true, [])),
      'Referrer-Policy': 'strict-origin',
      'Cache-Control': 'no-store',
    });
  });
