import { APPROVAL_PATH } from '../../../contract/challenges';
import { paths } from '../../../contract/paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { DAY } from '../../../domain/time';
import { clientWithId } from '../../clinic/clients/clients';
import { attemptsFor } from '../../clinic/payments/attempts';
import { lacksApproval, lastAskOfCard } from '../../clinic/payments/challenges';
import { statementOf } from '../../clinic/sales/ledger';
import { readSale } from '../../clinic/sales/sale';
import { markOf } from '../../offerings/visits/link-token';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { Events } from '../../platform/context/events';
import { linkTo } from '../../platform/mail/letter';
import { claimsIn, tokenOf } from '../../platform/tokens';
import { notify } from './notify';

const PURPOSE = 'approval';
const LINK_LIFE = 30 * DAY;

export function approvalTokenOf({ sealer, now }: Work, saleId: string, email: string): string {
  return tokenOf(sealer, PURPOSE, saleId, markOf(email), now() + LINK_LIFE);
}

export function readApprovalToken({ sealer, now }: Work, token: string) {
  const [saleId, mark, until] = claimsIn(sealer, PURPOSE, token);
  return now() < Number(until) ? { saleId, mark } : {};
}

/**
 * Deals with a failed payment where the card itself is fine, and says whether this was one. The client is sent a
 * link if their bank only wants their approval, and is not troubled about a few cents that no card could pay.
 */
export async function tellOfGoodCard(work: Work, business: Business, saleId: string): Promise<boolean> {
  const last = lastAskOfCard(await attemptsFor(work, saleId));
  if (!last || !lacksApproval(last)) return last?.reason === 'tooSmall';

  const sale = { ...(await readSale(work, saleId)), business };
  const { reference, language, path } = (await statementOf(work, sale)).terms.about;
  const token = approvalTokenOf(work, saleId, (await clientWithId(work, sale.clientId)).email);
  const t = mailTexts(business, language, 'approval-mail');
  const values = { business: business.name, amount: formatMoney(last.amount, business.currency, language) };
  await notify(work, business, sale, {
    language,
    subject: t('needed.subject', values),
    heading: t('needed.heading'),
    paragraphs: [t(last.kind === 'authorize' ? 'needed.hold' : 'needed.charge', values)],
    facts: [[mailTexts(business, language)('facts.reference'), reference]],
    action: { label: t('needed.action'), url: `${linkTo(work, business, APPROVAL_PATH)}#${token}` },
    links: [{ label: t('needed.otherCard'), url: linkTo(work, business, path) }],
  });
  return true;
}

export async function tellOfAbandonedPayment(
  work: Work,
  business: Business,
  sale: Events['sale.notApproved'],
): Promise<void> {
  const { language } = sale.about;
  const t = mailTexts(business, language, 'approval-mail');
  const values = { business: business.name, amount: formatMoney(sale.amount, business.currency, language) };
  await notify(work, business, sale, {
    language,
    subject: t('abandoned.subject', values),
    heading: t('abandoned.heading'),
    paragraphs: [t('abandoned.body', values)],
    action: { label: t('abandoned.action'), url: linkTo(work, business, paths.business(business.code)) },
  });
}
