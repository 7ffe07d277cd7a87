import type { Written } from '../../../../domain/catalog/business-file';
import { usePriceText } from '../common-fields';
import { FlagSetting, MoneySetting } from '../kit/fields';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { useText } from '../text';

export function RetailList() {
  const t = useText();
  const priceText = usePriceText();
  return (
    <Items<Written<'retail'>>
      at="retail"
      label={t('retail.title')}
      hint={t('retail.hint')}
      add={t('retail.add')}
      ordered
      blank={() => ({ key: newKey('item') })}
      describe={({ name, price }) => [name, priceText(price)]}
    >
      <NameSetting label={t('name')} />
      <MoneySetting at="price" label={t('price')} />
      <FlagSetting at="taxable" label={t('services.taxable')} />
      <KeySetting />
    </Items>
  );
}
