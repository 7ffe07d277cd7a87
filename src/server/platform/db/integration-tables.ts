// What is kept for a clinic's other software.
import type { Sealed } from '../sealer';

/** A write that may have changed one booking, all of a client's, or the open ones of a patient's account. */
export interface Touch {
  reach: 'booking' | 'client' | 'patient';
  subjectId: string;
}

/** A webhook's message, and how its last try ended. */
export interface DeliveryRow {
  id: string;
  businessId: string;
  /** A digest of the address, which may hold a key. */
  endpoint: string;
  clientId: string;
  body: Sealed<string>;
  tries: number;
  triedAt: number;
  outcome: 'delivered' | 'failed' | 'dropped';
  status: number | null;
}

export interface IntegrationTables {
  /** `id` is that of the row in `staff` which has its role and businesses. `madeBy` is null for the command line. */
  apiKeys: {
    id: string;
    name: string;
    tokenHash: string;
    ending: string;
    madeBy: string | null;
    createdAt: number;
    usedAt: number | null;
  };
  /** One row, from the first time that anybody asks for changes. Until then, nothing is noted. */
  changeList: { id: 1; epoch: string; position: number };
  /** Written by triggers. */
  bookingTouches: Touch;
  /** The place of each booking's latest change. */
  bookingChanges: { bookingId: string; businessId: string; position: number };
  webhookDeliveries: DeliveryRow;
}
