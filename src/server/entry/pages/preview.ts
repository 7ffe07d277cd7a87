import { Hono } from 'hono';
import { html } from 'hono/html';
import { previewPath, previewTokenIn } from '../../../contract/widget-codes';
import { firstLanguage, LANGUAGE_PARAMETER } from '../../../domain/language';
import { securityPolicy, styleTag } from '../../platform/api/page-policy';
import { elementSources } from './standalone';

/** What the desk frames as a preview. Its element is not `standalone`, so it leaves the tab's history alone. */
export const previewPage = (): Hono =>
  new Hono().get(previewPath(':code'), (c) => {
    const code = c.req.param('code') ?? '';
    if (!previewTokenIn(code)) return c.notFound();
    return c.html(
      html`<!doctype html>
<html lang="${firstLanguage([c.req.query(LANGUAGE_PARAMETER)])}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Preview</title>
${styleTag}
<script src="/embed/wellness.js" async></script>
</head>
<body><main><wellness-booking code="${code}"></wellness-booking></main></body>
</html>`,
      200,
      {
        'Content-Security-Policy': securityPolicy(elementSources(true, [])),
        'Referrer-Policy': 'strict-origin',
        'Cache-Control': 'no-store',
      },
    );
  });
