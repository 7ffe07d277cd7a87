/** The tags, without `wellness-`. */
export const elements = [
  'booking',
  'appointments',
  'consultation',
  'shop',
  'form',
  'services',
  'next-available',
  'state-picker',
  'rsvp',
] as const;

/** A landing page's elements have no header, routes, pop-up or frame. */
export const isSmall = (element: Embed['element']) => element === 'services' || element === 'next-available';

/** An element as it will stand on a page. The preview and every snippet are written from this. */
export interface Embed {
  element: (typeof elements)[number];
  /** `true` is an attribute with no value. */
  attributes: Record<string, string | true>;
  /** Custom properties, without `--wellness-`. */
  properties: Record<string, string>;
}

export const styleOf = ({ properties }: Embed) =>
  Object.entries(properties)
    .map(([name, value]) => `--wellness-${name}: ${value}`)
    .join('; ');
