import type { Failure, Purpose } from '../../../contract/hosted-sign-in';
import type { Language } from '../../../domain/language';
import type { Identity, Trip } from '../adapters/identity/settings';
import type { Sealed } from '../sealer';

export type Ending = Identity | Failure | 'cancelled' | 'passwordChanged';

export interface AttemptDetails {
  purpose: Purpose;
  returnUrl: string;
  /** The origin that the ticket is posted to. Null when the whole page has come. */
  opener: string | null;
  language: Language;
  /** The provider may skip its form for somebody whom it still knows. */
  reusesSession: boolean;
  parked: string;
  trip?: Trip;
  ending?: Ending;
}

export interface HostedSignInTables {
  hostedAttempts: {
    id: string;
    businessId: string;
    secretHash: string;
    /** Set while the client is with the provider. */
    stateHash: string | null;
    /** Set once there is an ending to collect. */
    ticketHash: string | null;
    details: Sealed<AttemptDetails>;
    expiresAt: number;
  };
  hostedIdentities: { issuer: string; subject: string; clientId: string; linkedAt: number };
}
