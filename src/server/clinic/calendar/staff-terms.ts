import type { Business } from '../../../domain/catalog/business-file';

/** The business as it is for its own staff, who need give no notice and can take payment in person. */
export const onStaffTerms = (business: Business): Business => ({
  ...business,
  scheduling: { ...business.scheduling, noticeMinutes: 0 },
  payments: { ...business.payments, atVisit: true },
});
