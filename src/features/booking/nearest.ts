// A file of its own, so that the first screen can offer this without loading the HTTP client.
import { position } from '../../blocks/address/position';
import { type SendOptions, send } from '../../client/send';
import { listNearestFacilities } from '../../contract/availability';
import { localeOf } from '../../domain/format-money';
import type { Language } from '../../domain/language';

/** Each facility's distance in miles and in words, or nothing if the device does not say where it is. */
export async function distancesToFacilities(server: SendOptions, language: Language) {
  const here = await position();
  if (typeof here === 'string') return undefined;
  const nearest = await send(listNearestFacilities, here, server);
  const format = new Intl.NumberFormat(localeOf(language), {
    style: 'unit',
    unit: 'mile',
    maximumFractionDigits: 1,
  });
  return new Map(nearest.map(({ id, miles }) => [id, { miles, text: format.format(miles) }]));
}
