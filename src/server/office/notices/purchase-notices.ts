import { shopPaths } from '../../../contract/shop-paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { heldPackages } from '../../clinic/benefits/packages';
import { purchaseView } from '../../offerings/shop/views';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { PurchaseRow } from '../../platform/db/sale-tables';
import type { Letter } from '../../platform/mail/letter';
import { linkTo } from '../../platform/mail/letter';
import { notify } from './notify';

/** The buyer's receipt. Its subject names nothing, since a package may tell of somebody's health. */
export async function tellOfPurchase(work: Work, business: Business, purchase: PurchaseRow): Promise<void> {
  const { id, clientId, language, reference, tax, price } = purchase;
  const t = mailTexts(business, language, 'shop-mail');
  const money = (cents: number) => formatMoney(cents, business.currency, language);
  const day = (date: string | null | undefined) =>
    date ? formatTime(Date.parse(date), 'UTC', language, 'date') : '';
  const { gift, name } = await purchaseView({ ...work, business }, purchase);
  const held = (await heldPackages(work, business, clientId)).find((each) => each.id === id);
  const delivery = !gift?.email ? 'own' : gift.isSent ? 'sent' : 'later';
  const facts: Letter['facts'] = [
    [t('package'), textIn(name ?? '', language)],
    [
      t('includes'),
      held?.services.map((each) => `${each.count} × ${textIn(each.name, language)}`).join(', ') ?? '',
    ],
    [t('lastDay'), day(held?.lastDay)],
    [t('code'), gift?.code ?? ''],
    [t('tax'), tax > 0 ? money(tax) : ''],
    [t('paid'), money(price + tax)],
    [t('reference'), reference],
  ];
  await notify(work, business, purchase, {
    language,
    subject: t('receipt.subject', { business: business.name }),
    heading: t('receipt.heading'),
    paragraphs: [
      gift ? t(`receipt.${delivery}`, { email: gift.email, date: day(gift.sendOn) }) : t('receipt.package'),
    ],
    facts: facts.filter(([, value]) => value),
    action: { label: t('receipt.action'), url: linkTo(work, business, shopPaths.purchase(id)) },
  });
}
