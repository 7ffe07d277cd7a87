/** Each state's abbreviation, its name, and the first three digits of its ZIP codes. */
const states = [
  ['AL', 'Alabama', '350-369'],
  ['AK', 'Alaska', '995-999'],
  ['AZ', 'Arizona', '850-865'],
  ['AR', 'Arkansas', '716-729'],
  ['CA', 'California', '900-961'],
  ['CO', 'Colorado', '800-816'],
  ['CT', 'Connecticut', '060-069'],
  ['DE', 'Delaware', '197-199'],
  ['DC', 'District of Columbia', '200 202-205'],
  ['FL', 'Florida', '320-339 341-349'],
  ['GA', 'Georgia', '300-319 398-399'],
  ['HI', 'Hawaii', '967-968'],
  ['ID', 'Idaho', '832-838'],
  ['IL', 'Illinois', '600-629'],
  ['IN', 'Indiana', '460-479'],
  ['IA', 'Iowa', '500-528'],
  ['KS', 'Kansas', '660-679'],
  ['KY', 'Kentucky', '400-427'],
  ['LA', 'Louisiana', '700-714'],
  ['ME', 'Maine', '039-049'],
  ['MD', 'Maryland', '206-219'],
  ['MA', 'Massachusetts', '010-027 055'],
  ['MI', 'Michigan', '480-499'],
  ['MN', 'Minnesota', '550-567'],
  ['MS', 'Mississippi', '386-397'],
  ['MO', 'Missouri', '630-658'],
  ['MT', 'Montana', '590-599'],
  ['NE', 'Nebraska', '680-693'],
  ['NV', 'Nevada', '889-898'],
  ['NH', 'New Hampshire', '030-038'],
  ['NJ', 'New Jersey', '070-089'],
  ['NM', 'New Mexico', '870-884'],
  ['NY', 'New York', '005 100-149'],
  ['NC', 'North Carolina', '270-289'],
  ['ND', 'North Dakota', '580-588'],
  ['OH', 'Ohio', '430-459'],
  ['OK', 'Oklahoma', '730-731 734-749'],
  ['OR', 'Oregon', '970-979'],
  ['PA', 'Pennsylvania', '150-196'],
  ['PR', 'Puerto Rico', '006-007 009'],
  ['RI', 'Rhode Island', '028-029'],
  ['SC', 'South Carolina', '290-299'],
  ['SD', 'South Dakota', '570-577'],
  ['TN', 'Tennessee', '370-385'],
  ['TX', 'Texas', '733 750-799 885'],
  ['UT', 'Utah', '840-847'],
  ['VT', 'Vermont', '050-054 056-059'],
  ['VI', 'U.S. Virgin Islands', '008'],
  ['VA', 'Virginia', '201 220-246'],
  ['WA', 'Washington', '980-994'],
  ['WV', 'West Virginia', '247-268'],
  ['WI', 'Wisconsin', '530-549'],
  ['WY', 'Wyoming', '820-831'],
] as const;

export const stateNames = new Map<string, string>(states.map(([abbreviation, name]) => [abbreviation, name]));

/** The abbreviation of a state given as "tx", "N.Y." or "Texas". */
export function stateNamed(typed: string): string | undefined {
  const letters = (text: string) => text.toUpperCase().replace(/[\s.]/g, '');
  return states.find((state) => state.slice(0, 2).map(letters).includes(letters(typed)))?.[0];
}

/** ZIP codes that are served from a post office across the state line. American Samoa's is in no state. */
const exceptions = new Map([
  ['06390', 'NY'],
  ['20588', 'MD'],
  ['20598', 'VA'],
  ['73960', 'TX'],
  ['83414', 'WY'],
  ['96799', undefined],
]);

function prefixesIn(range: string): number[] {
  const [first, last] = [Number(range.slice(0, 3)), Number(range.slice(-3))];
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

let stateOfPrefix: Map<number, string> | undefined;

export function stateOfZip(zip: string): string | undefined {
  stateOfPrefix ??= new Map(
    states.flatMap(([state, , ranges]) =>
      ranges
        .split(' ')
        .flatMap(prefixesIn)
        .map((prefix) => [prefix, state] as const),
    ),
  );
  return exceptions.has(zip) ? exceptions.get(zip) : stateOfPrefix.get(Number(zip.slice(0, 3)));
}
