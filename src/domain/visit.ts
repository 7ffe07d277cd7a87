export const visitKinds = ['facility', 'mobile'] as const;
export type VisitKind = (typeof visitKinds)[number];

export const MAX_PARTY_SIZE = 10;

export interface Timing {
  /** Minutes with the client. */
  duration: number;
  /** Minutes to set up and clear away, once for the line. */
  buffer: number;
  /** Minutes added for each person after the first. */
  extraPerPerson: number;
}

/** How long the provider is taken up by a visit made of these lines. */
export function visitMinutes(lines: readonly (Timing & { quantity: number })[]): number {
  return lines.reduce(
    (sum, line) => sum + line.buffer + line.duration + line.extraPerPerson * (line.quantity - 1),
    0,
  );
}
