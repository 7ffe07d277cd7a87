import type * as v from 'valibot';
import type { visitRequest } from '../../../contract/availability';
import type { Address } from '../../../contract/shapes';
import type { Language, LocalizedText } from '../../../domain/language';
import type { Interval } from '../../../domain/time';
import type { WantedDays } from '../../../domain/waitlist';
import type { Json } from '../json';
import type { Sealed } from '../sealer';

/** What a client is waiting for, with the names that it had when they asked. */
export interface WaitlistWish extends WantedDays {
  visit: v.InferOutput<typeof visitRequest>;
  /** They asked in the provider's own widget, which is the only one that offers a hidden provider. */
  isOwnWidget: boolean;
  services: { name: LocalizedText; quantity: number }[];
  facilityName: string | null;
  providerName: string | null;
  timeZone: string;
}

/** A time that a client was told of, or gave up themself. It is not offered to them again. */
export interface WaitlistOffer extends Interval {
  providerId: string;
  /** Null if it was never held for them. */
  heldUntil: number | null;
  isDeclined: boolean;
}

export interface WaitlistRow {
  id: string;
  businessId: string;
  clientId: string;
  wish: Json<WaitlistWish>;
  address: Sealed<Address> | null;
  language: Language;
  /** When its last day is over. */
  endsAt: number;
  /** The starts that fit and have been free since the client last looked or heard. Any other has come free. */
  knownStarts: Json<number[]>;
  /** Oldest first. */
  offers: Json<WaitlistOffer[]>;
  createdAt: number;
}
