export interface Point {
  latitude: number;
  longitude: number;
}

export interface TravelBand {
  upToMiles: number;
  minutes: number;
  fee: number;
}

const EARTH_RADIUS_MILES = 3958.8;
const radians = (degrees: number) => (degrees * Math.PI) / 180;

export function milesBetween(a: Point, b: Point): number {
  const northward = Math.sin(radians(b.latitude - a.latitude) / 2) ** 2;
  const eastward = Math.sin(radians(b.longitude - a.longitude) / 2) ** 2;
  const haversine = northward + eastward * Math.cos(radians(a.latitude)) * Math.cos(radians(b.latitude));
  return 2 * EARTH_RADIUS_MILES * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** The band that a distance falls in. Bands are in order, and the last takes in all that is farther. */
export function bandFor(bands: readonly TravelBand[], miles: number): TravelBand | undefined {
  return bands.find((band) => miles <= band.upToMiles) ?? bands.at(-1);
}
