// Where a visitor came from. The layers load their own copy of this file, so it imports no code.
import type { Source } from '../contract/sources';
import type { Page } from './page';

const KEY = 'wellness::source';
const TAGS = ['source', 'medium', 'campaign', 'term', 'content'] as const;
/** Carries the site to another origin, whose own referrer would be the page that is being left. */
const SITE_PARAMETER = 'utm_referrer';

/** For a browser that refuses storage. */
let remembered: Source | undefined;

function stored(): Source | undefined {
  try {
    const values = Object.entries(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
    return Object.fromEntries(values.filter(([, value]) => typeof value === 'string'));
  } catch {
    return remembered;
  }
}

function namedIn(address: string | undefined): Source {
  const query = new URL(address || '?', location.href).searchParams;
  const values = [
    ...TAGS.map((tag) => [tag, query.get(`utm_${tag}`)?.slice(0, 200)]),
    ['site', query.get(SITE_PARAMETER)?.slice(0, 200)],
  ];
  return Object.fromEntries(values.filter(([, value]) => value));
}

function sourceOfDocument(): Source {
  const from = document.referrer ? new URL(document.referrer) : undefined;
  const isInside = from?.hostname === location.hostname;
  // A router may have rewritten the address by now, and a landing page may have had no element.
  const landing = performance.getEntriesByType('navigation')[0]?.name;
  const named = [location.href, landing, isInside ? from.href : undefined]
    .map(namedIn)
    .find((each) => Object.keys(each).length > 0);
  return { ...(from && !isInside && { site: from.hostname }), ...named };
}

/** The first arrival stands, so a checkout that sends the client back is no source. Only another campaign replaces it. */
export function knownSource(arrived = sourceOfDocument()): Source {
  const before = stored();
  const isCampaign = TAGS.some((tag) => arrived[tag]);
  return !before || (isCampaign && TAGS.some((tag) => arrived[tag] !== before[tag])) ? arrived : before;
}

/** Where this tab's visitor came from, which is kept until the tab closes. */
export function keepSource(page?: Page): Source {
  const arrived = page?.source ? page.source() : sourceOfDocument();
  if (!arrived) return stored() ?? {};
  remembered = knownSource(arrived);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(remembered));
  } catch {}
  return remembered;
}

/** Another origin has its own storage, so it is told in the address. */
export function withSource(address: URL, page: Page): URL {
  const url = new URL(address);
  const source = keepSource(page);
  if (url.origin === page.address().origin) return url;
  for (const tag of TAGS) if (source[tag]) url.searchParams.set(`utm_${tag}`, source[tag]);
  if (source.site) url.searchParams.set(SITE_PARAMETER, source.site);
  return url;
}
