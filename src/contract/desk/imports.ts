import * as v from 'valibot';
import { isFields } from '../../domain/catalog/changes';
import { defineCall } from '../call';
import type { Remark } from './import-remarks';

export const importKinds = ['services', 'clients', 'appointments', 'gift-cards', 'packages'] as const;
export type ImportKind = (typeof importKinds)[number];

export const MOST_UPLOAD_MEGABYTES = 10;

export const encodings = [
  'utf-8',
  'windows-1252',
  'macintosh',
  'utf-16le',
  'utf-16be',
  'windows-1250',
  'windows-1251',
  'shift_jis',
  'gb18030',
] as const;

/** What a file leaves open. Each is worked out from the file where it is left out. */
const choices = v.object({
  /** The heading of the column that holds each field. An empty one leaves the field unread. */
  columns: v.optional(v.record(v.string(), v.string())),
  encoding: v.optional(v.pipe(v.string(), v.maxLength(40))),
  dateOrder: v.optional(v.picklist(['mdy', 'dmy'])),
  decimal: v.optional(v.picklist(['point', 'comma'])),
  durationUnit: v.optional(v.picklist(['seconds', 'minutes', 'hours'])),
  skipBadRows: v.optional(v.boolean()),
  /** The `value` of an option, by the `answerKey` of its question. */
  answers: v.optional(v.record(v.string(), v.string())),
});
export type ImportChoices = v.InferOutput<typeof choices>;

/** Which of the clinic's own things a name in the file stands for. */
export interface Question {
  kind: 'service' | 'provider' | 'place' | 'zone';
  /** Empty for the rows that name none. */
  name: string;
  options: { value: string; label: string }[];
}

export const answerKey = ({ kind, name }: Pick<Question, 'kind' | 'name'>): string => `${kind}:${name}`;

/** The answer that leaves out the rows which have the name. Every question takes it. */
export const LEAVE_OUT = '-';

/** A few of a file's words, as one encoding gives them. */
export interface Reading {
  encoding: string;
  sample: string;
  /** The detector chose it, and no other passes for text. */
  isLikely: boolean;
}

export interface Counts {
  added: number;
  dependents?: number;
  /** Those that were there already. */
  known: number;
  leftOut: number;
}

export interface ImportReport {
  /** In a dry run, what would happen. Null when mistakes or open questions stopped it, and nothing was changed. */
  counts: Counts | null;
  headings: string[];
  /** Every field of this kind of file, with the heading that it was read from, or an empty one. */
  columns: Record<string, string>;
  /** The first of them. With `skipBadRows`, their rows were left out. */
  mistakes: Remark[];
  badRows: number;
  /** The first of them. */
  notes: Remark[];
  noteCount: number;
  /** Those that are answered too. */
  questions: Question[];
  /** There when the file is not Unicode. Nothing is read until one is chosen as the `encoding`. */
  readings?: Reading[];
  /** The first rows as they were understood, by field. */
  sample: Record<string, string>[];
}

export interface Progress {
  stage: 'checked' | 'compared' | 'imported';
  done: number;
  total: number;
}

const runId = v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/));

/** Reads a CSV file, which is not stored, and previews or imports it. A repeat adds nothing. */
export const importFile = defineCall({
  name: 'DeskImportFile',
  access: 'settings.change',
  multipart: true,
  largestBody: MOST_UPLOAD_MEGABYTES * 2 ** 20 + 256 * 1024,
  input: v.object({
    file: v.file(),
    kind: v.picklist(importKinds),
    step: v.picklist(['preview', 'import']),
    /** Made up by the caller, to ask how far it is. */
    run: runId,
    /** As JSON. */
    choices: v.pipe(v.string(), v.maxLength(200_000), v.parseJson(), choices),
  }),
  output: v.custom<ImportReport>(isFields),
});

/**
 * Says how far an import is, or how it ended. An import goes on when its caller has gone. `stopped`: it failed, was
 * refused, or never arrived.
 */
export const getImportProgress = defineCall({
  name: 'DeskGetImportProgress',
  method: 'GET',
  access: 'settings.change',
  input: v.object({ run: runId }),
  output: v.object({
    state: v.picklist(['running', 'done', 'stopped']),
    progress: v.nullable(v.custom<Progress>(isFields)),
    counts: v.nullable(v.custom<Counts>(isFields)),
  }),
});
