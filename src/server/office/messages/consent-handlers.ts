import * as contract from '../../../contract/texts';
import type { Business } from '../../../domain/catalog/business-file';
import { isTimeZone } from '../../../domain/catalog/values';
import type { Language } from '../../../domain/language';
import { DAY, MINUTE } from '../../../domain/time';
import { clientWithId, requireGoodStanding, tidyPhone, updateClient } from '../../clinic/clients/clients';
import {
  consentsOf,
  endConsents,
  hasStopped,
  isInForce,
  textNumberOf,
} from '../../clinic/clients/text-consents';
import { insertRows, updateRows } from '../../clinic/rows/rows';
import { OPTED_OUT } from '../../platform/adapters/texts/texter';
import { type ClientScope, serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { type Context, inTransaction } from '../../platform/context/context';
import { countOf } from '../../platform/db/count';
import type { ClientRow } from '../../platform/db/tables';
import { newId, sixDigits } from '../../platform/ids';
import { networkOf } from '../../platform/network-addresses';
import { refuse, refuseField } from '../../platform/refusal';
import { translator } from '../../platform/translations';
import { addMessage, changeMessage } from './records';
import { sendText } from './send-text';
import { textFrom } from './wording';

const CODE_LASTS = 10 * MINUTE;
/** Accounts are free, so this bounds what all of them together can send to strangers in a day. */
const MOST_UNPROVEN = 50;
/** Twilio's errors for a number that does not exist, and for one that is no mobile. */
const NOT_MOBILE = [21211, 21614];

/** A device abroad, or one that hides its zone behind UTC, says nothing of the nights where the number is. */
const isHomeZone = (zone: string) =>
  /^(America|US|Canada)\/|^Pacific\/Honolulu$/.test(zone) && isTimeZone(zone);

const consentWording = ({ name }: Business, language: Language) =>
  translator(language, 'sms')('consent', { business: name });

export async function textStandingOf(
  context: Context,
  business: Business,
  client: ClientRow,
): Promise<contract.TextStanding> {
  if (!context.texterOf(business)) return 'unavailable';
  const consents = await consentsOf(context, business.code, client.id);
  const [latest, inForce] = [consents[0], consents.find((each) => isInForce(each, client))];
  if (inForce) return (await hasStopped(context, business.code, inForce.phone)) ? 'stopped' : 'on';
  return latest && (latest.endedBy ?? 'newNumber') === 'newNumber' ? 'numberChanged' : 'off';
}

const ownConsents = ({ business, client }: ClientScope) => ({
  businessId: business.code,
  clientId: client.id,
});

const awaitedConsent = (scope: ClientScope) =>
  scope.db
    .selectFrom('textConsents')
    .selectAll()
    .where((eb) => eb.and(ownConsents(scope)))
    .where('code', 'is not', null)
    .where('agreedAt', '>', scope.now() - CODE_LASTS)
    .orderBy('id', 'desc')
    .executeTakeFirst();

/** `scope`'s transaction has locked the business's texts. A refusal undoes the counts. */
async function countCode(scope: ClientScope, phone: string): Promise<void> {
  const { db, now, business, client, remoteAddress } = scope;
  await countTry(scope, 'textCodesForClient', client.id);
  await countTry(scope, 'textCodesToPhone', phone);
  await countTry(scope, 'textCodesFromAddress', networkOf(remoteAddress));
  const unproven = { businessId: business.code, provenAt: null };
  await db
    .deleteFrom('textConsents')
    .where((eb) => eb.and(unproven))
    .where('agreedAt', '<=', now() - DAY)
    .execute();
  if ((await countOf(db.selectFrom('textConsents').where((eb) => eb.and(unproven)))) >= MOST_UNPROVEN)
    refuse('text.notSent');
}

export const textHandlers = serving(contract, {
  async getTextChoice({ language }, scope) {
    const { business, client } = scope;
    const awaited = await awaitedConsent(scope);
    return {
      standing: await textStandingOf(scope, business, client),
      phone: client.phone,
      wording: consentWording(business, language),
      awaited: awaited ? tidyPhone(awaited.phone) : null,
    };
  },

  async sendTextCode({ phone: typed, timeZone, language }, scope) {
    const { business, client } = scope;
    if (!scope.texterOf(business)) refuse('business.featureOff');
    requireGoodStanding(scope);
    const phone = textNumberOf(typed) ?? refuseField('phone', 'field.textNumber');
    if (await hasStopped(scope, business.code, phone)) refuse('text.stopped');

    const [id, code] = [newId(), sixDigits()];
    await inTransaction(scope, { client: client.id, codes: [`texts ${business.code}`] }, async (work) => {
      await countCode({ ...scope, ...work }, phone);
      await insertRows(work.db, 'textConsents', {
        ...{ ...ownConsents(scope), id, phone, language },
        timeZone: isHomeZone(timeZone) ? timeZone : business.timeZone,
        wording: consentWording(business, language),
        code: work.sealer.seal(code),
        agreedAt: work.now(),
      });
      const body = textFrom(business, language, translator(language, 'sms')('code', { code }));
      const content = {
        to: tidyPhone(phone),
        summary: '',
        body,
        isUrgent: true,
        goodUntil: work.now() + CODE_LASTS,
      };
      await addMessage(work, { ...ownConsents(scope), id, key: id, kind: 'code', phone, content });
    });

    // Sent at once, so that the client hears of a number that cannot take texts.
    const delivery = await sendText(scope, { id }).catch(async (err) => {
      scope.log.warn({ err }, 'A code could not be texted');
      await changeMessage(scope, id, { state: 'failed' }).execute();
      return undefined;
    });
    if (delivery && delivery.state !== 'failed') return {};
    await updateRows(scope.db, 'textConsents', { id }, { code: null });
    if (NOT_MOBILE.includes(delivery?.errorCode ?? 0)) refuseField('phone', 'field.textNumber');
    return refuse(delivery?.errorCode === OPTED_OUT ? 'text.stopped' : 'text.notSent');
  },

  async proveTextNumber({ code }, scope) {
    const { business, client, sealer } = scope;
    const awaited = (await awaitedConsent(scope)) ?? refuse('signIn.wrongCode');
    await countTry(scope, 'textCodesGuessed', awaited.id);
    if (!awaited.code || sealer.open(awaited.code) !== code) refuse('signIn.wrongCode');

    await inTransaction(scope, { client: client.id }, async (work) => {
      // A second press finds the work done.
      if ((await awaitedConsent({ ...scope, ...work }))?.id !== awaited.id) return;
      await endConsents(work, business.code, client.id, 'client');
      await updateRows(
        work.db,
        'textConsents',
        { id: awaited.id },
        { provenAt: work.now(), endedAt: null, endedBy: null },
      );
      await updateClient(work, await clientWithId(work, client.id), { phone: tidyPhone(awaited.phone) });
    });
    return {};
  },

  async stopTexts(_, scope) {
    await endConsents(scope, scope.business.code, scope.client.id, 'client');
    return {};
  },
});
