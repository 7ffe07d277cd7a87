import * as contract from '../../../contract/availability';
import { milesBetween } from '../../../domain/availability/travel';
import { callOutPlace } from '../../clinic/calendar/place';
import { planVisit, worksAt } from '../../clinic/calendar/visit-plan';
import { profilesFor } from '../../clinic/providers/profile';
import { locateZip, nearestZip } from '../../platform/adapters/zips/zips';
import { serving } from '../../platform/api/endpoint';
import { providersOf } from '../../platform/catalog/widget-codes';
import { refuse } from '../../platform/refusal';
import { spacedTimes } from './doses/spaced-times';

export const availabilityHandlers = serving(contract, {
  async listProviders({ visit }, scope) {
    const plan = planVisit(scope, { ...visit, providerId: undefined });
    const nextStarts = await (await spacedTimes(scope, plan)).nextStarts();
    const profileOf = await profilesFor(scope, plan.providers);
    return {
      timeZone: plan.place.timeZone,
      hasWaitlist: scope.business.features.waitlist,
      providers: plan.providers.map((provider) => ({
        ...profileOf(provider),
        nextStart: nextStarts.get(provider) ?? null,
      })),
    };
  },

  listTimes: async ({ visit, month, attendees }, scope) =>
    (await spacedTimes(scope, planVisit(scope, visit), attendees)).inMonth(month),

  checkServiceArea({ zip }, scope) {
    const place = callOutPlace(scope.business, zip);
    if (!providersOf(scope).some((provider) => worksAt(provider, place))) refuse('area.noProvider');
    return { state: place.state, travelFee: place.travelFee };
  },

  listNearestFacilities: (point, { business }) =>
    business.facilities
      .flatMap(({ key, address }) => {
        const area = locateZip(address.zip.slice(0, 5));
        return area ? { id: key, miles: milesBetween(point, area) } : [];
      })
      .sort((a, b) => a.miles - b.miles),

  findZip: (point) => nearestZip(point) ?? refuse('area.zipNotFound'),
});
