import type wording from '../../locales/en/findings.json';

export type FindingCode = keyof typeof wording;

export type Path = (string | number)[];

type Values = Record<string, string | number>;

/** A record that a change of settings would affect. */
export interface Affected {
  kind: 'booking' | 'consultation' | 'program' | 'client';
  id: string;
  reference: string;
  start: number | null;
  timeZone: string;
}

/** Something wrong with settings, as a code. The desk words it for a form, and the command line for a file. */
export interface Finding {
  code: FindingCode;
  path: Path;
  values: Values;
  /** The first few of `values.total`. */
  affected?: Affected[];
}

export const finding = (code: FindingCode, path: Path, values: Values = {}): Finding => ({
  code,
  path,
  values,
});

/** Packs a finding into a schema's message, which can only be text. */
export const says = (code: FindingCode, values: Values = {}): string => JSON.stringify({ code, values });

/** Undefined for a message that `says` did not make. */
export const findingIn = (message: string, path: Path): Finding | undefined =>
  message.startsWith('{') ? { ...JSON.parse(message), path } : undefined;
