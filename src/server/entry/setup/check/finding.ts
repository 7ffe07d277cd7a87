/** One line of `wellness check`. A note is worth knowing, but fails nothing. */
export interface Finding {
  verdict: 'ok' | 'note' | 'FAIL';
  text: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const note = (text: string): Finding => ({ verdict: 'note', text });
export const failure = (text: string): Finding => ({ verdict: 'FAIL', text });
