import type { RequestOf } from '../../../contract/call';
import * as contract from '../../../contract/waitlist';
import { wallClock } from '../../../domain/availability/wall-clock';
import { partsOfDay } from '../../../domain/parts-of-day';
import { dayOf } from '../../../domain/time';
import { MOST_WAITING_DAYS, wantedTimes } from '../../../domain/waitlist';
import { release } from '../../clinic/calendar/calendar-entries';
import { planVisit, type VisitPlan } from '../../clinic/calendar/visit-plan';
import { addToList } from '../../clinic/clients/client-lists';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { insertRows } from '../../clinic/rows/rows';
import { type ClientScope, requireFeature, serving } from '../../platform/api/endpoint';
import { inTransaction, type Work } from '../../platform/context/context';
import type { WaitlistRow, WaitlistWish } from '../../platform/db/waitlist-tables';
import { newId } from '../../platform/ids';
import { fromJson, toJson } from '../../platform/json';
import { refuse, refuseField } from '../../platform/refusal';
import { changeEntry, entriesOf, openOfferOf, removeEntry } from './entries';
import { startsThatFit } from './times';
import { viewOfEntry } from './views';

const MOST_ENTRIES = 5;

type Request = RequestOf<typeof contract.joinWaitlist>;

function wishOf(scope: ClientScope, { place, lines, providers }: VisitPlan, request: Request): WaitlistWish {
  const { firstDate, lastDate } = request;
  const clock = wallClock(place.timeZone);
  const [today, first, last] = [clock.dayAt(scope.now()), dayOf(firstDate), dayOf(lastDate)];
  if (first < today) refuseField('firstDate', 'field.pastDay');
  if (last < first) refuseField('lastDate', 'field.beforeFirstDay');
  if (last - first >= MOST_WAITING_DAYS) refuseField('lastDate', 'field.waitTooLong');
  if (last > today + scope.business.scheduling.horizonDays) refuseField('lastDate', 'field.beyondHorizon');
  if (!wantedTimes(request, clock).some(({ end }) => end > scope.now()))
    refuseField('lastDate', 'field.pastDay');

  const providerId = scope.provider?.key ?? request.visit.providerId;
  return {
    visit: { ...request.visit, providerId },
    isOwnWidget: !!scope.provider,
    firstDate,
    lastDate,
    parts: partsOfDay.flatMap(({ name }) => (request.parts.includes(name) ? name : [])),
    services: lines.map(({ name, quantity }) => ({ name, quantity })),
    facilityName: place.facility?.name ?? null,
    providerName: providers.find(({ key }) => key === providerId)?.name ?? null,
    timeZone: place.timeZone,
  };
}

/** Somebody else's entry is as good as gone. */
async function changeOwn(
  scope: ClientScope,
  id: string,
  change: (work: Work, entry: WaitlistRow) => Promise<void>,
) {
  const { business, client } = scope;
  await inTransaction(scope, { client: client.id }, async (work) => {
    const entry = (await entriesOf(work, business, client.id)).find((each) => each.id === id);
    if (entry) await change(work, entry);
  });
  return {};
}

export const waitlistHandlers = serving(contract, {
  async listWaitlistEntries(_, scope) {
    const entries = await entriesOf(scope, scope.business, scope.client.id);
    return Promise.all(entries.map((entry) => viewOfEntry(scope, scope.business, entry)));
  },

  async joinWaitlist(request, scope) {
    const { business, client } = scope;
    requireFeature(business, 'waitlist');
    requireGoodStanding(scope);
    const plan = planVisit(scope, request.visit);
    if (plan.providers.length === 0) refuse('provider.notFound');
    const wish = wishOf(scope, plan, request);
    const waiting = { clientId: client.id, wish: toJson(wish) };
    const address = !plan.place.facility && request.address;

    const entry = await inTransaction(scope, { client: client.id }, async (work) => {
      const entries = await entriesOf(work, business, client.id);
      const same = entries.find((each) => each.wish === waiting.wish);
      if (same) return same;
      if (entries.length >= MOST_ENTRIES) refuse('waitlist.tooMany');
      await addToList(work, business.code, [client.id]);
      const added: WaitlistRow = {
        ...waiting,
        id: newId(),
        businessId: business.code,
        address: address ? work.sealer.seal(address) : null,
        language: request.language,
        endsAt: wallClock(wish.timeZone).instantAt(dayOf(wish.lastDate) + 1),
        knownStarts: toJson(await startsThatFit(work, plan, waiting)),
        offers: toJson([]),
        createdAt: work.now(),
      };
      await insertRows(work.db, 'waitlistEntries', added);
      return added;
    });
    return viewOfEntry(scope, business, entry);
  },

  declineOffer: ({ id, start }, scope) =>
    changeOwn(scope, id, async (work, entry) => {
      if (openOfferOf(entry)?.start !== start) return;
      const offers = fromJson(entry.offers).map((offer) => ({ ...offer, isDeclined: true }));
      await changeEntry(work, id, { offers: toJson(offers) }).execute();
      await release(work, { waitlistId: id });
    }),

  leaveWaitlist: ({ id }, scope) => changeOwn(scope, id, removeEntry),
});
