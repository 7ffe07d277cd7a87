import { type ReactNode, useEffect, useState } from 'react';
import * as v from 'valibot';
import { type AroundNavHandler, Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import { useHost } from '../runtime/context';
import type { Host } from '../runtime/host';
import { paths } from '../runtime/paths';
import { readStored, writeStored } from '../runtime/storage';

const LAST_CODE = ':last-code';

/** The code that a standalone page is for, when its address has none. */
export const lastCodeFor = ({ standalone, code }: Host) =>
  standalone && !code ? readStored('localStorage', LAST_CODE, v.string()) : undefined;

/** Gives an embedded element a route of its own, in memory, and a standalone page the browser's. */
export function Navigation({ children }: { readonly children: ReactNode }) {
  const { standalone, code, element } = useHost();
  const path = element.localName === 'wellness-appointments' ? paths.appointments : paths.home;
  const [memory] = useState(() => memoryLocation({ path }));

  useEffect(() => {
    if (standalone) writeStored('localStorage', LAST_CODE, code);
  }, [standalone, code]);

  // Every address names its business, so that it can be reloaded, bookmarked or sent to a friend.
  const withCode: AroundNavHandler = (navigate, to, options) => {
    const url = new URL(to, location.href);
    if (!to.startsWith(paths.business(code))) url.searchParams.set('code', code);
    navigate(url.pathname + url.search, options);
  };

  return standalone ? (
    <Router aroundNav={withCode}>{children}</Router>
  ) : (
    <Router hook={memory.hook}>{children}</Router>
  );
}
