import { html, raw } from 'hono/html';
import { fontFaces } from '../../platform/api/page-policy';
import { htmlPage } from '../pages/html-page';

const style = `${fontFaces}
*{box-sizing:border-box}
body{margin:0;padding:32px 16px;background:#f4f6f5;color:#1b2421;font:15px/1.5 Inter,system-ui,sans-serif}
main{max-width:720px;margin:0 auto}
h1{margin:8px 0 4px;font-size:26px;letter-spacing:-.02em}
p{margin:0 0 20px}
a{color:#0a6b50}
.quiet{color:#5c6864}
.card{margin-bottom:12px;border:1px solid #dde3e0;border-radius:10px;background:#fff;overflow:hidden}
.card>summary,.card>div{padding:14px 18px}
summary{cursor:pointer;overflow-wrap:anywhere}
summary span{display:block;font-size:13px}
iframe{display:block;width:100%;height:620px;border:0;border-top:1px solid #dde3e0}
.tag{display:inline-block;margin:0;padding:2px 10px;border-radius:99px;background:#fdf0cf;color:#6b4a00;font-size:13px;font-weight:600}
.small{margin:0 0 8px;font-size:13px}
.bubble{max-width:440px;margin:0 0 12px;padding:10px 14px;border-radius:16px 16px 16px 4px;background:#eef1f0;overflow-wrap:anywhere}
.reply{display:flex;gap:8px;max-width:440px}
.reply input{flex:1;min-width:0;padding:0 12px;border:1px solid #84908b;border-radius:8px;font:inherit}
.reply button{margin:0}
.amount{margin-bottom:12px;font-size:32px;font-weight:600}
button{min-height:44px;margin-right:16px;padding:0 20px;border:0;border-radius:8px;background:#1b2421;color:#fff;font:inherit;font-weight:600;cursor:pointer}`;

/** The frame of the pages that stand in for outside services. */
export const demoPage = (title: string, content: unknown) =>
  htmlPage(
    title,
    html`<link rel="icon" href="data:,"><style>${raw(style)}</style>`,
    html`<body><main><p class="tag">Demo only</p><h1>${title}</h1>${content}</main></body>`,
  );
