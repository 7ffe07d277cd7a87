import * as v from 'valibot';
import type { Call } from '../../../contract/call';
import type { FieldFault } from '../../../contract/envelope';
import { fieldCodes } from '../../../contract/error-codes';
import { convert, type WireShape } from '../../../contract/wire';
import { Refusal } from '../../platform/refusal';

const MOST_FAULTS = 20;

/** PostgreSQL cannot store a NUL, and half of a surrogate pair is not text in any encoding. */
const isUnstorable = (text: string) => text.includes('\0') || /\p{Surrogate}/u.test(text);

function unstorablePaths(value: unknown, path: string[] = []): string[][] {
  if (typeof value === 'string') return isUnstorable(value) ? [path] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => unstorablePaths(each, [...path, key]));
}

function wirePath(shape: WireShape | undefined, path: string[]): string[] {
  const [key, ...rest] = path;
  if (key === undefined) return [];
  if (shape?.wrapped) return wirePath(shape.wrapped, path);
  return [shape?.wireNames?.[key] ?? key, ...wirePath(shape?.item ?? shape?.entries?.[key], rest)];
}

const fieldCodeOf = (issue: v.GenericIssue) =>
  fieldCodes.find((code) => code === issue.message) ??
  (issue.input === undefined || issue.input === null ? 'field.required' : 'field.invalid');

/** The name of the input that ends a GET's path, if it has one. */
export const pathInputOf = (call: Call): string | undefined =>
  call.method === 'GET' ? Object.keys((call.input as WireShape).entries ?? {})[0] : undefined;

/** What a call was sent, in clean names and with its defaults, or a refusal that names the fields at fault. */
export function readInput(call: Call, sent: object): object {
  const fault = (path: string[], message: string): FieldFault => ({
    field: wirePath(call.input, path).join('.'),
    message,
  });
  const result = v.safeParse(call.input, convert('fromWire', call.input, sent), { abortPipeEarly: true });
  const faults = result.success
    ? unstorablePaths(result.output).map((path) => fault(path, 'field.invalid'))
    : result.issues.map((issue) =>
        fault(
          (issue.path ?? []).map(({ key }) => String(key)),
          fieldCodeOf(issue),
        ),
      );
  if (!result.success || faults.length > 0)
    throw new Refusal('request.invalid', faults.slice(0, MOST_FAULTS));
  return result.output;
}
