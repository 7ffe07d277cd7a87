import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Logger } from 'pino';
import { MINUTE } from '../../../domain/time';
import { createAlarms } from './alarms';
import { hostnameOf, settingsFor } from './environment';
import { type Hosting, type OpenOrganization, openOrganization } from './open-organization';
import type { Organization, Registry } from './registry';

const KEPT_OPEN_FOR = 2 * MINUTE;
/** Beyond so many, those that were asked longest ago are let go after a shorter pause. */
const CROWD = { size: 40, keptOpenFor: 1000 };
const RETRY_AFTER = 30_000;
/** Opening one takes some milliseconds, in which requests wait. */
const MOST_OPENED_IN_A_ROUND = 4;
const CLOSED_PER_COLLECTION = 20;

/**
 * libsql keeps a closed database's files and memory until its statements are collected. V8 sees none of that weight,
 * and an idle process would never collect them.
 */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}

interface Resident {
  organization: Organization;
  opening?: Promise<OpenOrganization | undefined> | undefined;
  open?: OpenOrganization | undefined;
  failedAt?: number;
}

/** The registry's organizations in one process: each is opened when a request or an alarm calls for it. */
export function createResidents(registry: Registry, hosting: Hosting, log: Logger) {
  const { now = Date.now, runsJobs } = hosting;
  const alarms = createAlarms(registry, now);
  const residents = new Map<string, Resident>();
  const byHostname = new Map<string | undefined, Resident>();
  const leaving = new Set<Promise<unknown>>();
  /** Each is opened once unasked, which upgrades it and takes up what a killed server left. */
  const unvisited = new Set<string>();
  let uncollected = 0;
  let revision: number | undefined;

  const isResting = ({ failedAt = -Infinity }: Resident) => now() - failedAt < RETRY_AFTER;

  async function open(resident: Resident) {
    const { organization } = resident;
    const settings = settingsFor(hosting.settings, organization, registry.keysOf(organization));
    return openOrganization(organization.store, { ...hosting, settings }, alarms);
  }

  /** Undefined for one that cannot be opened. */
  function enter(resident: Resident): Promise<OpenOrganization | undefined> | undefined {
    if (isResting(resident)) return undefined;
    unvisited.delete(resident.organization.store);
    resident.opening ??= open(resident).then(
      (opened) => (resident.open = opened),
      (err) => {
        log.error({ err, organization: resident.organization.name }, 'An organization could not be opened');
        resident.failedAt = now();
        resident.opening = undefined;
        return undefined;
      },
    );
    return resident.opening;
  }

  function letGo(resident: Resident): void {
    const { opening, organization } = resident;
    if (!opening) return;
    [resident.opening, resident.open] = [undefined, undefined];
    const left = opening
      .then((opened) => opened?.close())
      .catch((err) =>
        log.warn({ err, organization: organization.name }, 'An organization did not close well'),
      )
      .finally(() => {
        leaving.delete(left);
        uncollected += 1;
      });
    leaving.add(left);
  }

  async function refresh(): Promise<void> {
    const latest = await registry.revision();
    if (latest === revision) return;
    const served = (await registry.list()).filter(({ removedAt }) => removedAt === null);
    revision = latest;
    for (const [store, resident] of residents) {
      const { host, keys } = resident.organization;
      if (served.some((each) => each.store === store && each.host === host && each.keys === keys)) continue;
      letGo(resident);
      residents.delete(store);
      unvisited.delete(store);
    }
    byHostname.clear();
    for (const organization of served) {
      const { store, host } = organization;
      if (!residents.has(store)) unvisited.add(store);
      const resident = residents.get(store) ?? { organization };
      residents.set(store, resident);
      byHostname.set(hostnameOf(host), resident);
    }
  }

  function letIdleOnesGo(): void {
    const opened = [...residents.values()].filter(({ open }) => open);
    const idle = opened
      .map((resident) => ({ resident, time: resident.open?.idleFor() ?? -1 }))
      .sort((a, b) => Math.sign(b.time - a.time) || 0);
    for (const [index, { resident, time }] of idle.entries()) {
      if (time >= (opened.length - index > CROWD.size ? CROWD.keptOpenFor : KEPT_OPEN_FOR)) letGo(resident);
    }
  }

  /** An alarm is silenced only once its organization is open, and so watched. */
  async function answerAlarms(): Promise<void> {
    let opened = 0;
    for (const store of new Set([...(await alarms.ringing()), ...unvisited])) {
      const resident = residents.get(store);
      if (!resident || resident.open) {
        await alarms.silence(store);
        resident?.open?.stir();
      } else if (!resident.opening && !isResting(resident) && opened++ < MOST_OPENED_IN_A_ROUND) {
        void enter(resident);
      }
    }
  }

  return {
    refresh,
    count: () => residents.size,
    /** A host that has lost its organization must not fall to the first. */
    hasEverHadAny: () => !!revision,
    has: (hostname: string) => byHostname.has(hostname),
    /** Undefined if it cannot be opened. */
    async answer(hostname: string, request: Request, bindings: unknown) {
      const resident = byHostname.get(hostname);
      const opened = resident && (resident.open ?? (await enter(resident)));
      return opened?.answer(request, bindings);
    },
    /** One round for them all. It waits for no organization, so one that hangs holds up no other. */
    async tend() {
      if (runsJobs) await answerAlarms();
      for (const { open } of residents.values()) open?.tend();
      letIdleOnesGo();
      if (uncollected < CLOSED_PER_COLLECTION) return;
      uncollected = 0;
      collectGarbage();
    },
    async close() {
      for (const resident of residents.values()) letGo(resident);
      await Promise.all(leaving);
      alarms.stop();
      await registry.close();
    },
  };
}

export type Residents = ReturnType<typeof createResidents>;
