/** A card as the frame has read it. It never leaves the browser in this form. */
export interface TypedCard {
  number: string;
  brand: 'Visa' | 'MasterCard' | 'AmericanExpress' | 'Discover';
  /** `YYYY-MM`. */
  expiry: string;
  securityCode: string;
  zip: string;
  /** Asked for only where the gateway checks it. */
  street?: string;
}

/** All that the sandbox gateway learns of a card. */
export interface SandboxCard {
  brand: TypedCard['brand'];
  lastFour: string;
  expiry: string;
  /** Tells apart cards that end alike. It is coarse, so that a real number cannot be worked out from it. */
  fingerprint: string;
  behavior: 'approve' | 'declineSaving' | 'declinePayments';
  /** Makes each token good for one use. */
  nonce: string;
}

const DECLINED_ZIP = '46282';
export const DECLINED_NUMBER = '4000000000000341';

const TOKEN =
  /^sandbox\.(?<brand>Visa|MasterCard|AmericanExpress|Discover)\.(?<lastFour>\d{4})\.(?<expiry>\d{4}-\d\d)\.(?<fingerprint>\d{1,2})\.(?<behavior>approve|declineSaving|declinePayments)\.(?<nonce>\d{1,30})$/;

function behaviorOf({ number, zip }: TypedCard): SandboxCard['behavior'] {
  if (zip.startsWith(DECLINED_ZIP)) return 'declineSaving';
  return number === DECLINED_NUMBER ? 'declinePayments' : 'approve';
}

export function writeSandboxToken(card: TypedCard): string {
  const { brand, number, expiry } = card;
  const nonce = crypto.getRandomValues(new Uint32Array(2)).join('');
  return ['sandbox', brand, number.slice(-4), expiry, BigInt(number) % 97n, behaviorOf(card), nonce].join(
    '.',
  );
}

export function readSandboxToken(token: string): SandboxCard | undefined {
  return TOKEN.exec(token)?.groups as SandboxCard | undefined;
}
