import type { ReactNode } from 'react';
import { type AroundNavHandler, Router } from 'wouter';
import { paths } from '../../contract/paths';
import { trackHistory } from '../../runtime/history';
import { moveOf } from '../../runtime/use-go-back';

const currentRoute = () => location.pathname + location.search + location.hash;

let entries: ReturnType<typeof trackHistory> | undefined;

/** The page's one record of its history, which outlives every screen. */
const pageHistory = () =>
  (entries ??= trackHistory({
    key: 'wellness',
    shown: currentRoute(),
    addressOf: (route = '') => route,
    arrive: currentRoute,
  }));

/** With a code, every address names its business, so that it can be reloaded, bookmarked or sent to a friend. */
function routeOnPage(to: string, code?: string): string {
  const url = new URL(to, location.href);
  if (code && !to.startsWith(paths.business(code))) url.searchParams.set('code', code);
  return url.pathname + url.search + url.hash;
}

/** Routes by the address bar, on a page of our own. */
export function PageRouter({ code, children }: { readonly code?: string; readonly children: ReactNode }) {
  const moves = pageHistory();
  const move: AroundNavHandler = (_, to, options) => {
    moves.assume(currentRoute());
    moves[moveOf(options)](routeOnPage(to, code));
  };
  return <Router aroundNav={move}>{children}</Router>;
}
