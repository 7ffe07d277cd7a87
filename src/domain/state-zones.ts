/** Each time zone, the states that mostly keep its time, and those of which a part does. */
const zones = [
  ['America/New_York', 'CT DC DE FL GA IN KY MA MD ME MI NC NH NJ NY OH PA RI SC VA VT WV', 'AL TN'],
  ['America/Chicago', 'AL AR IA IL KS LA MN MO MS ND NE OK SD TN TX WI', 'FL IN KY MI'],
  ['America/Denver', 'CO ID MT NM UT WY', 'AZ KS ND NE NV OR SD TX'],
  ['America/Phoenix', 'AZ', ''],
  ['America/Los_Angeles', 'CA NV OR WA', 'ID'],
  ['America/Anchorage', 'AK', ''],
  ['America/Adak', '', 'AK'],
  ['Pacific/Honolulu', 'HI', ''],
  ['America/Puerto_Rico', 'PR VI', ''],
] as const;

export const usZones = zones.map(([zone]) => zone);

/** In winter and in summer, so that Boise is as good as Denver, and Phoenix is not. */
const clocksOf = (timeZone: string) =>
  [0, 6].map((month) => new Date(Date.UTC(2026, month, 15)).toLocaleString('en-US', { timeZone })).join();

/** `zone` if some of the state keeps its time, and otherwise the zone of most of the state. */
export function zoneFor(state: string | undefined, zone: string): string {
  const main = state && zones.find(([, mostly]) => mostly.includes(state));
  if (!main) return zone;
  const kept = [main, ...zones.filter(([, , partly]) => partly.includes(state))];
  return zone && kept.some(([each]) => clocksOf(each) === clocksOf(zone)) ? zone : main[0];
}
