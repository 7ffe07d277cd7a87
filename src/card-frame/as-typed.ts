import { digitsOf, formatNumber } from './card-number';
import { formatExpiry } from './expiry';
import type { FieldName } from './read-card';

type DigitField = Exclude<FieldName, 'street'>;

const formats: Record<DigitField, (typed: string) => string> = {
  number: formatNumber,
  expiry: formatExpiry,
  securityCode: (typed) => digitsOf(typed).slice(0, 4),
  zip: (typed) => digitsOf(typed).replace(/^(\d{5})(\d{1,4}).*/, '$1-$2'),
};

function caretAfterDigits(text: string, count: number): number {
  return new RegExp(`^(\\D*\\d){0,${count}}`).exec(text)?.[0].length ?? 0;
}

/** Formats a field while it is typed in, and keeps the caret beside the digit that it was beside. */
export function formatAsTyped(input: HTMLInputElement, name: DigitField): void {
  const format = formats[name];

  input.addEventListener('input', (event) => {
    const inputType = event instanceof InputEvent ? event.inputType : '';
    const before = input.value.slice(0, input.selectionStart ?? undefined);
    if (before === input.value) {
      // A separator that came straight back would trap Backspace.
      input.value = format(inputType.startsWith('delete') ? before.replace(/\D+$/, '') : before);
      return;
    }
    // Mending the month must not pull digits out of the year.
    if (name === 'expiry') return;

    input.value = format(input.value);
    let caret = caretAfterDigits(input.value, digitsOf(before).length);
    if (inputType === 'deleteContentForward' && /\D/.test(input.value.charAt(caret))) caret += 1;
    input.setSelectionRange(caret, caret);
  });

  input.addEventListener('change', () => {
    input.value = format(input.value);
  });
}
