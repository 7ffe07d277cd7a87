import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { fromJson, type Json, toJson } from './json';

/** The encrypted JSON of a `T`, in base64. */
export type Sealed<T> = string & { readonly sealed: T };

const KEY_ID_END = 4;
const NONCE_END = KEY_ID_END + 12;
const TAG_END = NONCE_END + 16;

/** One of many independent keys that come from the server's secret. */
export const deriveKey = (secret: string, purpose: string, bytes = 32): Buffer =>
  Buffer.from(hkdfSync('sha256', secret, 'wellness', purpose, bytes));

/** AES-256-GCM. A sealed value is the key's id, the nonce, the tag and the ciphertext, in that order. */
export function createSealer(secret: string) {
  const key = deriveKey(secret, 'sealing');
  const keyId = deriveKey(secret, 'sealing key id', KEY_ID_END);

  function sealBytes(plain: Uint8Array): Buffer {
    const nonce = randomBytes(NONCE_END - KEY_ID_END);
    const cipher = createCipheriv('aes-256-gcm', key, nonce);
    const ciphertext = Buffer.concat([cipher.update(plain), cipher.final()]);
    return Buffer.concat([keyId, nonce, cipher.getAuthTag(), ciphertext]);
  }

  const hasKeyOf = (sealed: Buffer) => keyId.equals(sealed.subarray(0, KEY_ID_END));

  function openBytes(sealed: Buffer): Buffer {
    if (!hasKeyOf(sealed)) throw new Error('This record was sealed under another WELLNESS_SECRET.');
    const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(KEY_ID_END, NONCE_END));
    decipher.setAuthTag(sealed.subarray(NONCE_END, TAG_END));
    return Buffer.concat([decipher.update(sealed.subarray(TAG_END)), decipher.final()]);
  }

  return {
    hasKeyOf,
    sealBytes,
    openBytes,
    seal: <T>(value: T) => sealBytes(Buffer.from(toJson(value))).toString('base64') as Sealed<T>,
    open: <T>(sealed: Sealed<T>) => fromJson(openBytes(Buffer.from(sealed, 'base64')).toString() as Json<T>),
  };
}

export type Sealer = ReturnType<typeof createSealer>;
