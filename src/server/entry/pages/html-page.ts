import { html } from 'hono/html';

export type Markup = ReturnType<typeof html>;

/** `head` is what follows the title, and `body` is the whole element. */
export const htmlPage = (title: string, head: Markup, body: Markup, language = 'en') => html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head}
</head>
${body}
</html>`;
