// Keeps routes in the browser's history, for hash routing and for our own pages. A page cannot read or
// remove the entries around the current one, so each entry notes the routes that led to it.
import { paths } from '../contract/paths';

/** `back` returns to an earlier entry that shows the route, and where there is none it replaces. */
export type Move = 'push' | 'replace' | 'back';

/** A closed pop-up has no route. */
type Route = string | undefined;

interface Mark {
  /** Grows along the history, which tells Back from Forward. */
  order: number;
  /** The key of the element that added the entry. */
  by?: string;
  before?: Route[];
}

const MARK = 'wellness:entry';
/** Browsers keep 50 entries, and ignore a jump beyond them. */
const LONGEST_JUMP = 30;
/** How long a jump may take, and how soon a redirect counts as part of an arrival. */
const MOMENT = 1000;

const readMark = (): Mark | undefined => history.state?.[MARK];
const pathOf = (route: Route) => route?.split('?')[0];
const isBookingStep = (route: Route) => /^\/widget-business\/[^/]+\/[^/]+$/.test(pathOf(route) ?? '');

/** How far back a screen is, or 0, and the route to show there. */
function findEarlier(before: Route[], to: string): [distance: number, route: string] {
  const nearestFirst = [...before].reverse();
  const isWanted = pathOf(to) === paths.home ? isBookingStep : (route: Route) => route === to;
  const place = nearestFirst.findIndex(isWanted);
  if (place >= 0) return [place + 1, nearestFirst[place] ?? to];
  return [pathOf(nearestFirst[0]) === pathOf(to) ? 1 : 0, to];
}

interface Routing {
  key: string;
  /** The route on screen. */
  shown: Route;
  /** The address of an entry with this route. */
  addressOf(route: Route, isNew: boolean): string | URL;
  /** Shows what the entry that the client has come to holds, and returns the route that is then on screen. */
  arrive(direction: number): Route;
  /** Shows the route that `back` has led to. */
  show?(route: string): void;
}

export function trackHistory({ key, shown, addressOf, arrive, show }: Routing, stopped?: AbortSignal) {
  let mark = readMark();
  let arrival: { from: Route; direction: number; time: number } | undefined;
  let jump: { finish(): void; isLate?: boolean } | undefined;

  function write(how: 'pushState' | 'replaceState', route: Route, next?: Mark, url?: string | URL) {
    const { state } = history;
    // The host's own state is kept, and the app works on where a sandbox or a rate limit refuses the write.
    try {
      history[how](typeof state === 'object' ? { ...state, [key]: route, [MARK]: next } : state, '', url);
    } catch {}
    mark = readMark();
  }

  /** An entry that only repeats the screen before it is passed over, as a booking's steps are once it is made. */
  function passIfRepeated() {
    if (!arrival || arrival.from !== shown || performance.now() - arrival.time > MOMENT) return;
    history.go(arrival.direction);
    arrival = undefined;
  }

  function replace(route: Route) {
    shown = route;
    write('replaceState', route, readMark(), addressOf(route, false));
    passIfRepeated();
  }

  function push(route: string) {
    arrival = jump = undefined;
    if (route === shown) return replace(route);
    const { order, by, before = [] } = readMark() ?? { order: Date.now() };
    write('replaceState', shown, readMark() ?? { order });
    const earlier = [...(by === key ? before : []), shown].slice(-LONGEST_JUMP);
    const next = { order: Math.max(order + 1, Date.now()), by: key, before: earlier };
    shown = route;
    write('pushState', route, next, addressOf(route, true));
  }

  function back(to: string) {
    if (jump && !jump.isLate) return;
    arrival = undefined;
    const { by, before = [] } = readMark() ?? {};
    const [distance, route] = findEarlier(by === key ? before : [], to);
    const finish = () => {
      replace(route);
      show?.(route);
    };
    if (distance === 0) return finish();

    const started = { finish, isLate: false };
    jump = started;
    history.go(-distance);
    // A frame on the page may have added entries of its own, and moving through those is not reported.
    setTimeout(() => {
      started.isLate = true;
      if (jump === started && !stopped?.aborted) finish();
    }, MOMENT);
  }

  function hear() {
    const [from, left, jumped] = [shown, mark, jump];
    mark = readMark();
    arrival = jump = undefined;
    if (jumped && !jumped.isLate) return jumped.finish();

    const direction = mark && left ? Math.sign(mark.order - left.order) : 0;
    const isOurs = direction !== 0 && (direction < 0 ? left : mark)?.by === key;
    shown = arrive(direction);
    if (isOurs && !jumped) arrival = { from, direction, time: performance.now() };
    passIfRepeated();
  }
  // Before the router's listener, which may redirect at once.
  addEventListener('popstate', hear, { capture: true, ...(stopped && { signal: stopped }) });

  return {
    push,
    replace,
    back,
    /** Takes note of a route without writing it. */
    assume(route: Route) {
      shown = route;
    },
  };
}
