import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import * as v from 'valibot';
import { type AroundNavHandler, Router, useLocation } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost, useSession } from '../../runtime/context';
import type { Host } from '../../runtime/host';
import { readStored, writeStored } from '../../runtime/storage';
import { moveOf } from '../../runtime/use-go-back';
import { PageRouter } from '../frame/page-router';

const LAST_CODE = ':last-code';

/** The code that a standalone page is for, when its address has none. */
export const lastCodeFor = ({ standalone, code }: Host) =>
  standalone && !code ? readStored('localStorage', LAST_CODE, v.string()) : undefined;

/** The route that an embedded element starts on. */
function openingOf({ element, code, serviceId, consultationId: id }: Host): string {
  if (element.localName === 'wellness-appointments') return paths.appointments;
  if (element.localName === 'wellness-shop') return paths.shop;
  if (element.localName !== 'wellness-consultation') return paths.home;
  if (id) return virtualPaths.consultation(code, { type: 'service', id });
  return serviceId ? virtualPaths.bookConsultation({ kind: 'offer', id: serviceId }) : virtualPaths.services;
}

/** The next person must not find the route to the last one's record. */
function ReturnOnSignOut({ to }: { readonly to: string }) {
  const session = useSession();
  const [, navigate] = useLocation();
  useEffect(
    () => session.subscribe(({ epoch }, before) => epoch !== before.epoch && navigate(to, { replace: true })),
    [session, navigate, to],
  );
  return null;
}

/** Gives an embedded element a route of its own, which the host's history may follow, and a standalone page the browser's. */
export function Navigation({ children }: { readonly children: ReactNode }) {
  const host = useHost();
  const { standalone, code, trail, kept } = host;
  const opening = openingOf(host);
  // Only the first route can be one to resume. A later opening comes from a changed attribute.
  const resumed = useRef(trail?.path() || (kept?.renewed ? kept.path : undefined));
  const memory = useMemo(() => memoryLocation({ path: resumed.current || opening }), [opening]);

  useEffect(() => {
    resumed.current = undefined;
    if (kept) kept.renewed = false;
    // A later Back has to find the opening screen by its route.
    if (!trail?.path()) trail?.record(opening, 'replace');
    return trail?.follow((path) => memory.navigate(path || opening));
  }, [trail, kept, memory, opening]);

  const recorded: AroundNavHandler = (navigate, to, options) => {
    const move = moveOf(options);
    if (kept) kept.path = to;
    trail?.record(to, move);
    if (!trail || move !== 'back') navigate(to);
  };

  useEffect(() => {
    if (standalone) writeStored('localStorage', LAST_CODE, code);
  }, [standalone, code]);

  const screens = (
    <>
      <ReturnOnSignOut to={opening} />
      {children}
    </>
  );

  return standalone ? (
    <PageRouter code={code}>{screens}</PageRouter>
  ) : (
    <Router key={opening} hook={memory.hook} aroundNav={recorded}>
      {screens}
    </Router>
  );
}
