import { createHash } from 'node:crypto';
import { Hono } from 'hono';
import { paths } from '../../../contract/paths';
import { clientWithId } from '../../clinic/clients/clients';
import { textNumberOf } from '../../clinic/clients/text-consents';
import { readBytes } from '../../platform/api/body';
import { securityPolicy } from '../../platform/api/page-policy';
import type { Context, Work } from '../../platform/context/context';
import { spokenCode } from '../../platform/ids';
import { digestOf } from '../../platform/tokens';

const PATH = '/t';

/** As in mail, the token follows a `#`, and so reaches no proxy's log. */
export function newShortLink({ publicUrl }: Work) {
  const token = spokenCode(16);
  return { url: `${publicUrl}${PATH}#${token}`, hash: digestOf(token) };
}

/** A link stops working when its client changes their number, since a stranger may have the old one. */
async function targetOf(context: Context, token: string): Promise<string | undefined> {
  const message = await context.db
    .selectFrom('messages')
    .select(['clientId', 'phone', 'content'])
    .where('linkHash', '=', digestOf(token))
    .executeTakeFirst();
  if (!message?.clientId) return undefined;
  const { phone } = await clientWithId(context, message.clientId);
  return textNumberOf(phone) === message.phone ? context.sealer.open(message.content).link : undefined;
}

const script = `fetch('${PATH}',{method:'POST',body:location.hash.slice(1,17)}).then(r=>r.ok?r.text():Promise.reject()).catch(()=>'${paths.brokenLink}').then(to=>location.replace(to))`;
const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><script>${script}</script>`;
const headers = {
  'Content-Security-Policy': securityPolicy({
    'script-src': `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    'connect-src': "'self'",
  }),
};

export const shortLinks = (context: Context): Hono =>
  new Hono()
    .get(PATH, (c) => c.html(page, 200, headers))
    .post(PATH, async (c) => {
      const token = await readBytes(c.req.raw, { largestBody: 100 }).then(String, () => '');
      return c.text((await targetOf(context, token)) ?? paths.brokenLink, 200, {
        'Cache-Control': 'no-store',
      });
    });
