import { paths } from '../../../contract/paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { comingPlan } from '../../clinic/benefits/standing';
import { cardWithId, statementOf } from '../../clinic/sales/ledger';
import { isPaused, saleOfMembership } from '../../offerings/memberships/sale';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { MembershipNews } from '../../platform/context/events';
import type { MembershipRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { linkTo } from '../../platform/mail/letter';
import { notify } from './notify';

/** What happens next to the billing, where the news does not say. */
function outlookOf(
  { status, pausedAt, retryAt, cycleEnd }: MembershipRow,
  news: MembershipNews,
  now: number,
  paused: boolean,
) {
  if (status === 'ending' || news === 'joined' || news === 'renewed') return null;
  if (paused) return pausedAt === null ? 'cannotBook' : 'paused';
  if (status === 'pastDue' && retryAt === null) return 'noRetry';
  if ((retryAt ?? cycleEnd) <= now) return 'due';
  return status === 'pastDue' ? 'retry' : 'renews';
}

export async function tellOfMembership(
  work: Work,
  business: Business,
  membership: MembershipRow,
  news: MembershipNews,
): Promise<void> {
  const { language, cycleEnd, retryAt, cardId } = membership;
  const t = mailTexts(business, language);
  const coming = comingPlan(membership);
  const values = {
    business: business.name,
    plan: textIn(fromJson(membership.plan).name, language),
    nextPlan: textIn(coming.name, language),
    price: formatMoney(coming.price, business.currency, language),
    date: formatTime(cycleEnd, business.timeZone, language, 'date'),
    retryDate: formatTime(retryAt ?? cycleEnd, business.timeZone, language, 'date'),
    lastFour: (await cardWithId(work, cardId))?.lastFour ?? '',
  };
  // A charge that is about to be tried has a mail of its own, whichever way it goes.
  const { charge } = (await statementOf(work, saleOfMembership(business, membership))).terms;
  const paused = await isPaused(work, business, membership);
  const outlook = charge ? null : outlookOf(membership, news, work.now(), paused);
  const hasTimeLeft = (news === 'cancelled' || news === 'paused') && cycleEnd > work.now();
  await notify(work, business, membership, {
    language,
    subject: t(`membership.${news}.subject`, values),
    heading: t(`membership.${news}.heading`, values),
    paragraphs: [
      t(`membership.${news}.body`, values),
      ...(hasTimeLeft ? [t('membership.paidUntil', values)] : []),
      ...(outlook ? [t(`membership.outlook.${outlook}`, values)] : []),
    ],
    action: { label: t('membership.action'), url: linkTo(work, business, paths.benefits) },
  });
}
