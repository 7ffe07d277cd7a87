// A file of its own, so that the first screen can offer this without loading the HTTP client.
import { position } from '../../blocks/address/position';
import { type SendOptions, send } from '../../client/send';
import { listNearestFacilities } from '../../contract/availability';

/** The miles from the client to each facility, or nothing if the device does not say where it is. */
export async function milesToFacilities(server: SendOptions) {
  const here = await position();
  if (typeof here === 'string') return undefined;
  const nearest = await send(listNearestFacilities, here, server);
  return new Map(nearest.map(({ id, miles }) => [id, miles]));
}
