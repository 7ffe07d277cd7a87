import { type Logger, pino } from 'pino';

/** A database error carries the values of its row in other properties, so only these are written. */
const describeError = (err: unknown) =>
  err instanceof Error ? { type: err.name, message: err.message, stack: err.stack } : { type: typeof err };

/** Logs to standard error. Pass it ids and codes only: never a request, a name or a service. */
export const createLog = (level: string): Logger =>
  pino({ level, serializers: { err: describeError } }, process.stderr);

/** `fetch` keeps the telling part of a failure in its cause. */
export function reasonOf(error: unknown): string {
  const source = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const { message, code } = source as NodeJS.ErrnoException;
  return (message || String(code)).trim().replace(/\.$/, '');
}
