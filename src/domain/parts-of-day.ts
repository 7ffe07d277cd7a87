/** With the hours between which a visit starts. */
export const partsOfDay = [
  { name: 'morning', from: 0, until: 12 },
  { name: 'afternoon', from: 12, until: 17 },
  { name: 'evening', from: 17, until: 24 },
] as const;

export type PartOfDay = (typeof partsOfDay)[number]['name'];

export const partOfDay = (hour: number): PartOfDay =>
  partsOfDay.find(({ until }) => hour < until)?.name ?? 'evening';
