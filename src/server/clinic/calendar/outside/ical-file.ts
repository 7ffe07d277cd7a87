// Real feeds break RFC 5545, and a strict parser gives up on the whole file for one bad line. So a file is cut
// into its parts here, and no value is judged until the event that holds it is read.

export interface Property {
  value: string;
  parameters: string;
}

/** An event's own properties by name, without those of its alarms. */
export type EventProperties = Map<string, Property[]>;

export interface IcalFile {
  events: EventProperties[];
  /** The text of each VTIMEZONE, by its TZID. */
  zones: Map<string, string>;
}

/** With parameters, the value follows the last colon, since Outlook leaves one unquoted in a zone's name. */
const CONTENT_LINE = /^([A-Z-]+)(?::|(;.*):)(\S.*)$/i;

const unescaped = (text: string) => text.replace(/\\(.)/g, '$1').trim();

export function parameterOf({ parameters }: Property, name: 'TZID' | 'RANGE'): string | undefined {
  const [, quoted, bare] = new RegExp(`;${name}=(?:"([^"]*)"|([^;]*))`, 'i').exec(parameters) ?? [];
  const value = quoted ?? bare;
  return value && unescaped(value);
}

/** It yields after each line, where it may be paused. No error quotes the file, which may name somebody. */
export function* readIcalFile(text: string): Generator<void, IcalFile> {
  if (!/^\s*BEGIN:VCALENDAR/i.test(text)) throw new Error('The address does not serve a calendar.');
  if (!/END:VCALENDAR/i.test(text.slice(-1000))) throw new Error('The calendar is cut short.');

  const file: IcalFile = { events: [], zones: new Map() };
  let event: EventProperties | null = null;
  let zone: { tzid: string; lines: string[] } | null = null;
  let inAlarm = false;
  for (const line of text.replace(/\r?\n[ \t]/g, '').split(/[\r\n]+/)) {
    yield;
    // What follows a bare line break, as in iCloud's locations, is no content line.
    const [, written, parameters = '', value = ''] = CONTENT_LINE.exec(line.trimEnd()) ?? [];
    if (!written) continue;
    const name = written.toUpperCase();
    const marker = name === 'BEGIN' || name === 'END' ? `${name}:${value.toUpperCase()}` : null;

    if (marker === 'BEGIN:VTIMEZONE') zone = { tzid: '', lines: [] };
    zone?.lines.push(line);
    if (zone && name === 'TZID') zone.tzid = unescaped(value);
    if (zone && marker === 'END:VTIMEZONE') {
      file.zones.set(zone.tzid, zone.lines.join('\r\n'));
      zone = null;
    }

    if (marker === 'BEGIN:VEVENT') {
      event = new Map();
      file.events.push(event);
    }
    if (marker === 'END:VEVENT') event = null;
    if (marker) inAlarm = marker === 'BEGIN:VALARM';
    else if (event && !inAlarm) {
      if (!event.has(name)) event.set(name, []);
      event.get(name)?.push({ value, parameters });
    }
  }
  return file;
}
