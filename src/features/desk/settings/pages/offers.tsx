import type { Written } from '../../../../domain/catalog/business-file';
import { FieldRow } from '../../../../ui/field';
import { Section } from '../../../../ui/section';
import { OwnPolicy, PercentOrAmount, useOptions, usePriceText } from '../common-fields';
import { useDraftBusiness } from '../kit/draft';
import { ChoiceSetting, ChoicesSetting, MoneySetting, NumberSetting, TextSetting } from '../kit/fields';
import { Optional, Rows } from '../kit/groups';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';
import { GiftCardSales, Packages } from './shop-fields';

function Promos() {
  const t = useText();
  const priceText = usePriceText();
  const { services = [], consultations = [], programs = [] } = useDraftBusiness();
  return (
    <Items<Written<'promoCodes'>>
      at="promoCodes"
      label={t('offers.promos')}
      add={t('offers.addPromo')}
      blank={() => ({})}
      describe={({ code, percent, amount }) => [
        code,
        percent === undefined ? priceText(amount) : `${percent}%`,
      ]}
    >
      <TextSetting at="code" label={t('code')} />
      <PercentOrAmount />
      <FieldRow>
        <TextSetting at="from" label={t('closures.first')} type="date" />
        <TextSetting at="until" label={t('closures.last')} type="date" />
      </FieldRow>
      <FieldRow>
        <NumberSetting at="limit" label={t('offers.limit')} />
        <NumberSetting at="limitPerClient" label={t('offers.limitPerClient')} />
      </FieldRow>
      <ChoicesSetting
        at="services"
        label={t('offers.promoFor')}
        all={t('offers.allVisits')}
        noneIsAll
        options={useOptions()([...services, ...consultations, ...programs])}
      />
    </Items>
  );
}

function Plans() {
  const t = useText();
  const priceText = usePriceText();
  const services = useOptions()(useDraftBusiness().services);
  const cycles = (['month', 'year'] as const).map((each) => [each, t(`offers.cycles.${each}`)] as const);
  const orders = (['first', 'remainder'] as const).map((each) => [each, t(`offers.orders.${each}`)] as const);
  return (
    <Items<Written<'plans'>>
      at="plans"
      label={t('offers.plans')}
      hint={t('offers.plansHint')}
      add={t('offers.addPlan')}
      ordered
      blank={() => ({ key: newKey('plan') })}
      describe={({ name, price, cycle = 'month' }) => [name, priceText(price), t(`offers.cycles.${cycle}`)]}
    >
      <NameSetting label={t('name')} />
      <WordingSetting at="description" label={t('description')} long />
      <FieldRow>
        <MoneySetting at="price" label={t('price')} />
        <ChoiceSetting at="cycle" label={t('offers.cycle')} options={cycles} />
        <ChoiceSetting at="applies" label={t('offers.applies')} options={orders} />
      </FieldRow>
      <Optional at="credits" label={t('offers.credits')} blank={{}}>
        <FieldRow>
          <NumberSetting at="count" label={t('count')} />
          <MoneySetting at="value" label={t('offers.creditValue')} />
        </FieldRow>
      </Optional>
      <Rows at="services" label={t('offers.included')} add={t('offers.include')} blank={{ count: 1 }}>
        <FieldRow>
          <ChoiceSetting at="service" label={t('service')} options={services} />
          <NumberSetting at="count" label={t('count')} />
        </FieldRow>
      </Rows>
      <OwnPolicy />
      <KeySetting />
    </Items>
  );
}

function Rewards() {
  const t = useText();
  const services = useOptions()(useDraftBusiness().services);
  return (
    <Section title={t('offers.rewards')}>
      <Optional at="groupDiscount" label={t('offers.group')} blank={{ people: 2, percent: 10 }}>
        <FieldRow>
          <NumberSetting at="people" label={t('offers.people')} />
          <NumberSetting at="percent" label={t('percent')} />
        </FieldRow>
      </Optional>
      <Optional at="rewardClub" label={t('offers.club')} blank={{}}>
        <WordingSetting at="name" label={t('name')} />
        <WordingSetting at="description" label={t('description')} long />
        <FieldRow>
          <NumberSetting at="percent" label={t('offers.clubPercent')} />
          <NumberSetting at="freeIvs" label={t('offers.freeIvs')} />
          <NumberSetting at="periodDays" label={t('offers.periodDays')} />
        </FieldRow>
        <ChoicesSetting at="services" label={t('offers.freeServices')} options={services} />
      </Optional>
      <Optional at="referrals" label={t('offers.referrals')} blank={{}}>
        <FieldRow>
          <MoneySetting at="discount" label={t('offers.friendGets')} />
          <MoneySetting at="reward" label={t('offers.clientGets')} />
        </FieldRow>
      </Optional>
    </Section>
  );
}

function GiftCards() {
  const t = useText();
  const priceText = usePriceText();
  return (
    <Items<Written<'giftCards'>>
      at="giftCards"
      label={t('offers.giftCards')}
      hint={t('offers.giftCardsHint')}
      add={t('offers.addGiftCard')}
      blank={() => ({})}
      describe={({ code, value }) => [code, priceText(value)]}
    >
      <FieldRow>
        <TextSetting at="code" label={t('code')} />
        <MoneySetting at="value" label={t('amount')} />
        <TextSetting at="until" label={t('closures.last')} type="date" />
      </FieldRow>
    </Items>
  );
}

export function OffersPage() {
  const t = useText();
  return (
    <SettingsForm name="offers" title={t('pages.offers')}>
      <Promos />
      <Packages />
      <Plans />
      <Rewards />
      <GiftCardSales />
      <GiftCards />
    </SettingsForm>
  );
}
