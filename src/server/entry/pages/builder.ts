import { Hono } from 'hono';
import { html } from 'hono/html';
import { type BuilderEntry, type BuilderOffer, PREVIEW_PATH } from '../../../contract/builder';
import type { Catalog, Organization } from '../../../domain/catalog/business-file';
import { builtInForms } from '../../../domain/forms/library/built-in-forms';
import { titleOf } from '../../clinic/forms/library';
import { PERMISSIONS_POLICY, securityPolicy, styleTag } from '../../platform/api/page-policy';
import { resolveCode } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import type { Markup } from './html-page';
import { htmlPage } from './html-page';

const entryOf = ({ code, name, color }: Organization): BuilderEntry => ({ code, name, color });

/** Anyone can open the page, so it offers what a state picker lists and what the given code opens, and no more. */
function offerOf(catalog: Catalog, typed: string): Omit<BuilderOffer, 'api'> {
  // People type a code as they would the name. Only an affiliate's has capitals.
  const code = resolveCode(catalog, typed) ? typed : typed.toLowerCase();
  const { organization } = catalog;
  const listed = organization ? catalog.businesses.filter(({ status }) => status !== 'inactive') : [];
  // What has a dot is an RSVP token, which is one doctor's and not for a site.
  const opened = code.includes('.') ? null : resolveCode(catalog, code);
  const businesses = listed.map(entryOf);
  let parent = organization ? entryOf(organization) : null;

  if (opened && 'organization' in opened) parent = { ...entryOf(opened.organization), code };
  else if (opened) {
    const { business, provider, asParent } = opened;
    if (asParent) parent = { ...entryOf(business), code };
    if (provider) businesses.unshift({ ...entryOf(business), code, name: provider.name });
    else if (!listed.includes(business)) businesses.unshift(entryOf(business));
  }

  const owner = opened && 'business' in opened ? opened.business : listed[0];
  return {
    businesses,
    parent,
    unknownCode: code && !opened ? typed : null,
    forms: owner ? builtInForms.map(({ id }) => ({ id, title: titleOf(owner, id) })) : [],
  };
}

const page = (script: Markup, body: Markup | '') =>
  htmlPage(
    'Embed builder',
    html`<meta name="robots" content="noindex"><link rel="icon" href="data:,">${styleTag}${script}`,
    html`<body>${body}</body>`,
  );

/** The page that writes embed codes, and the empty one in which it shows their effect. */
export function builderPage({ catalogs, publicUrl }: Context): Hono {
  const headers = {
    'Content-Security-Policy': securityPolicy({}),
    'Permissions-Policy': PERMISSIONS_POLICY,
    'Referrer-Policy': 'strict-origin',
    'Cache-Control': 'no-cache',
  };
  return new Hono()
    .get('/builder', async (c) => {
      const offer = {
        api: publicUrl,
        ...offerOf(await catalogs.current(), c.req.query('code')?.trim() ?? ''),
      };
      const body = html`<div id="builder" data-offer="${JSON.stringify(offer)}"></div>`;
      return c.html(page(html`<script type="module" src="/embed/builder.js"></script>`, body), 200, headers);
    })
    .get(PREVIEW_PATH, (c) =>
      c.html(page(html`<script src="/embed/wellness.js"></script>`, ''), 200, headers),
    );
}
