import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import type { Work } from '../../platform/context/context';
import type { StaffRow } from '../../platform/db/desk-tables';
import { spokenCode } from '../../platform/ids';
import { digestOf } from '../../platform/tokens';
import { insertRows } from '../rows/rows';

const RECOVERY_CODES = 8;

export const newAuthenticatorKey = (): string => new Secret({ size: 20 }).base32;

export function enrollmentOf(key: string, issuer: string, email: string) {
  const link = new TOTP({ secret: key, issuer: issuer.replaceAll(':', ' '), label: email }).toString();
  const picture = Buffer.from(renderSVG(link, { border: 4 })).toString('base64');
  return { key, link, qrCode: `data:image/svg+xml;base64,${picture}` };
}

const plain = (typed: string) => typed.replace(/[\s-]/g, '').toUpperCase();

export async function makeRecoveryCodes({ db }: Work, staffId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => [5, 5, 5].map(spokenCode).join('-'));
  await insertRows(
    db,
    'recoveryCodes',
    codes.map((code) => ({ staffId, codeHash: digestOf(plain(code)) })),
  );
  return codes;
}

/** Whether this is an authenticator's code or a recovery code that has not been used. It is now. */
export async function spendCode({ db, now, sealer }: Work, staff: StaffRow, typed: string): Promise<boolean> {
  const token = plain(typed);
  if (!staff.authenticatorKey || !/^\d{6}$/.test(token)) {
    const { numDeletedRows } = await db
      .deleteFrom('recoveryCodes')
      .where((eb) => eb.and({ staffId: staff.id, codeHash: digestOf(token) }))
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  }

  const timestamp = now();
  const authenticator = new TOTP({ secret: sealer.open(staff.authenticatorKey) });
  // A step either way allows for a phone's clock, and for slow typing.
  const drift = authenticator.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;
  const usedStep = authenticator.counter({ timestamp }) + drift;
  const { numUpdatedRows } = await db
    .updateTable('staff')
    .set({ usedStep })
    .where('id', '=', staff.id)
    .where('usedStep', '<', usedStep)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
