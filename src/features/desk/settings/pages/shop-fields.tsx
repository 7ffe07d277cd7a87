import type { Written } from '../../../../domain/catalog/business-file';
import { FieldRow } from '../../../../ui/field';
import { Section } from '../../../../ui/section';
import { useOptions, usePriceText } from '../common-fields';
import { useDraftBusiness } from '../kit/draft';
import { ChoiceSetting, FlagSetting, MoneySetting, NumberSetting } from '../kit/fields';
import { Optional, Rows } from '../kit/groups';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';

export function Packages() {
  const t = useText();
  const priceText = usePriceText();
  const services = useOptions()(useDraftBusiness().services);
  return (
    <Items<Written<'packages'>>
      at="packages"
      label={t('shop.packages')}
      hint={t('shop.packagesHint')}
      add={t('shop.addPackage')}
      ordered
      blank={() => ({ key: newKey('package'), services: [{ count: 6 }] })}
      describe={({ name, price }) => [name, priceText(price)]}
    >
      <NameSetting label={t('name')} />
      <WordingSetting at="description" label={t('description')} long />
      <FieldRow>
        <MoneySetting at="price" label={t('price')} />
        <NumberSetting at="validDays" label={t('shop.validDays')} />
      </FieldRow>
      <Rows at="services" label={t('shop.included')} add={t('offers.include')} blank={{ count: 1 }}>
        <FieldRow>
          <ChoiceSetting at="service" label={t('service')} options={services} />
          <NumberSetting at="count" label={t('count')} />
        </FieldRow>
      </Rows>
      <FlagSetting at="hidden" label={t('shop.hidden')} />
      <KeySetting />
    </Items>
  );
}

export function GiftCardSales() {
  const t = useText();
  return (
    <Section title={t('shop.giftCards')}>
      <Optional at="giftCardSales" label={t('shop.sell')} hint={t('shop.sellHint')} blank={{}}>
        <Rows at="amounts" label={t('shop.amounts')} add={t('shop.addAmount')} blank={200}>
          <MoneySetting at="" label={t('amount')} />
        </Rows>
        <FieldRow>
          <MoneySetting at="largest" label={t('shop.largest')} />
          <MoneySetting at="dailyLimit" label={t('shop.dailyLimit')} />
        </FieldRow>
      </Optional>
    </Section>
  );
}
