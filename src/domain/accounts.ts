/** What the business has earned. Together they are its sales. */
export const salesAccounts = [
  'service',
  'retail',
  'consultation',
  'program',
  'membership',
  'noShowFee',
  'lateFee',
  'travel',
] as const;

/** What leads from the sales to the money that came in. Those that brought none in are negative. */
export const otherAccounts = [
  'tax',
  'tip',
  'giftCardSold',
  'giftCardUsed',
  'packageSold',
  'packageUsed',
  'unpaid',
  'refundDue',
] as const;

export type LedgerAccount = (typeof salesAccounts)[number] | (typeof otherAccounts)[number];
