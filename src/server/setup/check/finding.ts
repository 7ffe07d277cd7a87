/** One line of `wellness check`. A note is worth knowing, but fails nothing. */
export interface Finding {
  verdict: 'ok' | 'note' | 'FAIL';
  text: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const note = (text: string): Finding => ({ verdict: 'note', text });
export const failure = (text: string): Finding => ({ verdict: 'FAIL', text });

/** `fetch` keeps the telling part of a failure in its cause. */
export function reasonOf(error: unknown): string {
  const source = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const { message, code } = source as NodeJS.ErrnoException;
  return (message || String(code)).trim().replace(/\.$/, '');
}
