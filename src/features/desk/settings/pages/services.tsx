import { usePricesText } from '../../../../blocks/bill/prices-text';
import type { Written } from '../../../../domain/catalog/business-file';
import { withValue } from '../../../../domain/catalog/paths';
import { wordBefore } from '../../../../domain/format-money';
import { textIn } from '../../../../domain/language';
import { useLanguage } from '../../../../runtime/text';
import { FieldRow } from '../../../../ui/field';
import { RateSetting, useOptions, usePriceText } from '../common-fields';
import { NeededForms } from '../forms/needed-forms';
import { useDraft, useDraftBusiness, useSetting } from '../kit/draft';
import { ChoiceSetting, ChoicesSetting, FlagSetting, MoneySetting, NumberSetting } from '../kit/fields';
import { HiddenSetting } from '../kit/hidden-setting';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { PictureSetting } from '../kit/picture-setting';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';
import { RetailList } from './retail';

type Service = Written<'services'>;

function ServiceFields() {
  const t = useText();
  const optionsOf = useOptions();
  const { categories, services = [], consultations = [], callOuts } = useDraftBusiness();
  const { value: service, set } = useSetting<Service>('');
  if (!service) return null;
  const addOns = services.filter(({ addOn }) => addOn);
  function switchKind(isAddOn: boolean) {
    if (!service) return;
    const { addOn: _, category: __, addOns: ___, ...rest } = service;
    set({ ...rest, ...(isAddOn ? { addOn: true } : { category: categories?.[0]?.key }) });
  }

  return (
    <>
      <NameSetting label={t('name')} />
      <FieldRow>
        <MoneySetting at="price" label={t('price')} optional={false} />
        {(callOuts || service.callOutPrice !== undefined) && (
          <MoneySetting at="callOutPrice" label={t('services.callOutPrice')} optional={false} />
        )}
        <NumberSetting at="duration" label={t('services.duration')} />
      </FieldRow>
      <WordingSetting at="unit" label={t('services.unit')} hint={t('services.unitHint')} />
      <div>
        <FlagSetting at="priceFrom" label={t('services.priceFrom')} hint={t('services.priceFromHint')} />
        <FlagSetting at="taxable" label={t('services.taxable')} />
        <RateSetting at="deposit" label={t('services.ownDeposit')} hint={t('services.ownDepositHint')} />
      </div>
      {!service.addOn && (
        <ChoiceSetting
          at="category"
          label={t('services.category')}
          options={optionsOf(categories)}
          optional={false}
        />
      )}
      <FlagSetting at="addOn" label={t('services.isAddOn')} onSwitch={switchKind} />
      <WordingSetting at="description" label={t('description')} long />
      <PictureSetting at="photo" kind="photo" label={t('services.photo')} />
      <FieldRow>
        <NumberSetting at="buffer" label={t('services.buffer')} />
        <NumberSetting at="extraPerPerson" label={t('services.extraPerPerson')} />
      </FieldRow>
      {!service.addOn && (addOns.length > 0 || service.addOns) && (
        <ChoicesSetting
          at="addOns"
          label={t('services.addOns')}
          all={t('services.allAddOns')}
          options={optionsOf(addOns)}
        />
      )}
      <NeededForms of="services" />
      <NumberSetting
        at="minDaysApart"
        label={t('services.minDaysApart')}
        hint={t('services.minDaysApartHint')}
      />
      {consultations.length > 0 && (
        <ChoiceSetting
          at="consultation"
          label={t('services.consultation')}
          none={t('services.noConsultation')}
          options={optionsOf(consultations)}
          optional={false}
        />
      )}
      <div>
        <FlagSetting at="coveredByInsurance" label={t('services.insured')} />
        <FlagSetting at="identityCheck" label={t('services.identityCheck')} />
        <HiddenSetting of="services" />
      </div>
      <KeySetting />
    </>
  );
}

export function ServiceList({ remarkOn }: { remarkOn?(service: Partial<Service>): string | false }) {
  const t = useText();
  const priceText = usePriceText();
  const prices = usePricesText();
  const language = useLanguage();
  const { change } = useDraft();
  const { categories } = useDraftBusiness();
  const categoryNames = new Map(useOptions()(categories));

  function tagOf(price: string | false, { priceFrom, unit: wording = '' }: Partial<Service>) {
    const unit = textIn(wording, language);
    const each = price && unit ? prices(`line.${wordBefore(unit)}`, { price, unit }) : price;
    return each && priceFrom ? prices('from', { price: each }) : each;
  }

  /** Promos and plans that name it are left for the check to point out, since they would change their meaning. */
  function forget({ key }: Service) {
    const without = (keys: string[] | undefined) => keys?.filter((each) => each !== key);
    change((settings) => {
      const { providers, services } = settings.business ?? {};
      const pruned = withValue(
        settings,
        ['business', 'providers'],
        providers?.map((each) => withValue(each, ['services'], without(each.services))),
      );
      return withValue(
        pruned,
        ['business', 'services'],
        services?.map((each) => withValue(each, ['addOns'], without(each.addOns))),
      );
    });
  }

  return (
    <Items<Service>
      at="services"
      label={t('services.menu')}
      add={t('services.add')}
      ordered
      blank={() => ({ key: newKey('service'), category: categories?.[0]?.key, duration: 30 })}
      describe={({ name, category = '', addOn, duration, price, callOutPrice, hidden, key, ...terms }) => [
        name,
        addOn ? t('services.addOn') : categoryNames.get(category),
        !!duration && t('minutes', { minutes: duration }),
        tagOf(priceText(price ?? callOutPrice), terms),
        remarkOn?.({ key, price, callOutPrice }),
        hidden && t('hidden'),
      ]}
      onRemove={forget}
    >
      <ServiceFields />
    </Items>
  );
}

export function CategoryList() {
  const t = useText();
  return (
    <Items<Written<'categories'>>
      at="categories"
      label={t('services.categories')}
      add={t('services.addCategory')}
      ordered
      blank={() => ({ key: newKey('category') })}
      describe={({ name }) => [name]}
    >
      <NameSetting label={t('name')} />
      <KeySetting />
    </Items>
  );
}

export function ServicesPage() {
  const t = useText();
  return (
    <SettingsForm name="services" title={t('pages.services')}>
      <CategoryList />
      <ServiceList />
      <RetailList />
    </SettingsForm>
  );
}
