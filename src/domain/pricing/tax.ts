interface Taxing {
  taxPercent?: number | undefined;
}

/** A facility's own rate, or else the business's, which is also that of a call-out. */
export const taxPercentAt = (business: Taxing, facility: Taxing | null | undefined): number | undefined =>
  facility?.taxPercent ?? business.taxPercent;
