/** Every code that the server refuses a call with, and its HTTP status. `locales/*\/errors.json` words them. */
export const errorStatuses = {
  'request.invalid': 400,
  'request.malformed': 400,
  'request.tooLarge': 413,
  'request.tooMany': 429,
  'request.notFound': 404,
  'request.originNotAllowed': 403,
  'request.badSignature': 403,
  'request.failed': 500,

  'widget.notFound': 404,
  'business.testMode': 403,
  'business.inactive': 403,
  'business.noCallOuts': 422,

  'signIn.required': 401,
  'signIn.wrongPassword': 400,
  'signIn.wrongCode': 400,
  'account.incomplete': 403,
  'account.testMode': 403,
  'account.inactive': 403,
  'account.notClient': 403,

  'facility.notFound': 422,
  'service.notFound': 422,
  'service.addOnAlone': 422,
  'provider.notFound': 422,
  'area.zipNotFound': 422,
  'area.notServed': 422,
  'area.noProvider': 422,
  'time.taken': 409,

  'person.exists': 409,
  'person.notFound': 422,
  'person.unassigned': 422,
  'person.notInBooking': 422,
  'person.lastInBooking': 422,

  'code.invalid': 422,
  'code.notStarted': 422,
  'code.expired': 422,
  'code.usedUp': 422,
  'code.alreadyUsed': 422,
  'code.notForServices': 422,
  'code.nothingLeft': 422,
  'code.oneOfEach': 422,
  'code.referralNotAllowed': 422,
  'credits.overBalance': 422,
  'credits.overAmount': 422,

  'checkout.totalChanged': 409,
  'checkout.requirements': 422,
  'payment.methodUnavailable': 422,
  'payment.cardRequired': 422,
  'payment.declined': 402,
  'payment.unavailable': 503,
  'card.expired': 402,
  'card.exists': 409,
  'card.limit': 422,
  'card.brand': 422,
  'card.tokenExpired': 422,
  'card.inUse': 409,

  'booking.completed': 409,
  'booking.cancelled': 409,
  'booking.locked': 409,
  'booking.pastCutoff': 409,
  'booking.feeChanged': 409,
  'refund.tooMuch': 422,
  'refund.tooLittle': 422,

  'membership.exists': 409,
  'membership.confirming': 409,
  'membership.alreadyCancelled': 409,
  'rewardClub.enrolled': 409,
} as const;

export type ErrorCode = keyof typeof errorStatuses;

/** What can be wrong with one field of a `request.invalid` refusal. */
export const fieldCodes = [
  'field.required',
  'field.invalid',
  'field.tooLong',
  'field.email',
  'field.phone',
  'field.zip',
  'field.state',
  'field.password',
  'field.signInCode',
  'field.birthDate',
] as const;

export type FieldCode = (typeof fieldCodes)[number];
