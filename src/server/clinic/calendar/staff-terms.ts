import type { Business } from '../../../domain/catalog/business-file';
import { withHiddenProviders } from '../../platform/catalog/widget-codes';

/** The business as it is for its own staff, who can book anybody, need give no notice and can take payment in person. */
export const onStaffTerms = (business: Business): Business => ({
  ...withHiddenProviders(business),
  scheduling: { ...business.scheduling, noticeMinutes: 0 },
  payments: { ...business.payments, atVisit: true },
});

/** Staff may book a client who has given no card. No deposit is then taken, and none can be kept. */
export const withNoCardNeeded = (business: Business): Business => ({
  ...business,
  payments: { ...business.payments, deposit: undefined, cardOnFile: false },
  services: business.services.map((service) => ({ ...service, deposit: undefined })),
});
