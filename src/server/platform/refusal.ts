import type { FieldFault } from '../../contract/envelope';
import type { ErrorCode, FieldCode } from '../../contract/error-codes';

/** A call that is turned down for a reason the caller can act on. Thrown in a transaction, it undoes it. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly fields: FieldFault[] = [],
    /** Of the record that stands in the way. */
    readonly reference?: string,
  ) {
    super(code);
  }
}

export function refuse(code: ErrorCode, reference?: string): never {
  throw new Refusal(code, [], reference);
}

/** `field` is a dotted path of wire names. */
export function refuseField(field: string, message: FieldCode): never {
  throw new Refusal('request.invalid', [{ field, message }]);
}
