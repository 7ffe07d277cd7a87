import type { IdentityKind } from '../../../contract/account-details';
import type { ClientStatus } from '../../../contract/desk/client-records';
import type { Profile } from '../../../contract/profile';
import type { Language, LocalizedText } from '../../../domain/language';
import type { Json } from '../json';
import type { Sealed } from '../sealer';

/** The rest of a profile is in `clients` and, where forms ask for it too, in `patientDetails`. */
export type ProfileExtras = Partial<
  Pick<Profile, 'prefix' | 'middleName' | 'suffix' | 'apartment' | 'landmark' | 'country' | 'notes'>
>;

export type IdentityNumbers = Partial<Record<IdentityKind, string>>;

export interface SupportRequestRow {
  id: string;
  reference: string;
  businessId: string;
  clientId: string | null;
  /** Of the sender, the day and all that they sent, so that sending it again makes no second request. */
  digest: string;
  language: Language;
  topic: Json<LocalizedText>;
  message: Sealed<{
    name: string;
    email: string;
    detail: string;
    file: { fileName: string; contentType: string } | null;
    reply: string;
  }>;
  /** Sealed. */
  attachment: Buffer | null;
  createdAt: number;
  closedAt: number | null;
}

export interface AccountTables {
  /** These four are better-auth's. Only the columns that we touch are named. */
  authUsers: { id: string; email: string; name: string; emailVerified: boolean | number };
  authAccounts: { userId: string };
  authVerifications: { identifier: string };
  authSessions: { userId: string; token: string };
  /** `mailbox` and `network` are digests of where the client first booked from, by which limits are counted. */
  businessClients: {
    businessId: string;
    clientId: string;
    status: ClientStatus;
    mailbox: string | null;
    network: string | null;
  };
  /** Digests of every mailbox that a client has had, once their address has changed. */
  knownMailboxes: { clientId: string; mailbox: string };
  /** Sealed, since anyone with a copy of the database could try names and numbers against a bare digest. */
  clientFingerprints: {
    id: string;
    clientId: string;
    digests: Sealed<{ exact: string[]; loose: string[]; isDependent: boolean }>;
  };
  revokedSignIns: { tokenHash: string; forgetAt: number };
  emailChanges: {
    clientId: string;
    change: Sealed<{ email: string; code: string; currentCode?: string | undefined }>;
    expiresAt: number;
  };
  profiles: { clientId: string; extras: Sealed<ProfileExtras>; identity: Sealed<IdentityNumbers> };
  /** `content` is sealed. */
  profilePhotos: { clientId: string; contentType: string; content: Buffer };
  supportRequests: SupportRequestRow;
  reviews: {
    bookingId: string;
    businessId: string;
    providerId: string;
    author: string;
    rating: number;
    text: string;
    writtenAt: number;
    isHidden: 0 | 1;
  };
}
