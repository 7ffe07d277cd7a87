import type { Business } from '../../../domain/catalog/business-file';
import { withHiddenProviders } from '../../platform/catalog/widget-codes';

/** The business as it is for its own staff, who can book anybody, need give no notice and can take payment in person. */
export const onStaffTerms = (business: Business): Business => ({
  ...withHiddenProviders(business),
  scheduling: { ...business.scheduling, noticeMinutes: 0 },
  payments: { ...business.payments, atVisit: true },
});
