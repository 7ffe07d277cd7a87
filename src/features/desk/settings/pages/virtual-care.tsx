import type { Written } from '../../../../domain/catalog/business-file';
import { consultationModes } from '../../../../domain/consultation';
import { FieldRow } from '../../../../ui/field';
import { AddressFields, blankAddress, useOptions, usePriceText } from '../common-fields';
import { Assessments, NeededForms } from '../forms/needed-forms';
import { useDraftBusiness, Within } from '../kit/draft';
import {
  ChoiceSetting,
  ChoicesSetting,
  FlagSetting,
  LinesSetting,
  MoneySetting,
  NumberSetting,
} from '../kit/fields';
import { Optional } from '../kit/groups';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';

function Consultations() {
  const t = useText();
  const priceText = usePriceText();
  const providers = useOptions()(useDraftBusiness().providers);
  return (
    <Items<Written<'consultations'>>
      at="consultations"
      label={t('care.consultations')}
      hint={t('care.consultationsHint')}
      add={t('care.addConsultation')}
      ordered
      blank={() => ({ key: newKey('consultation') })}
      describe={({ name, fee }) => [name, priceText(fee)]}
    >
      <NameSetting label={t('name')} />
      <WordingSetting at="description" label={t('description')} long />
      <FieldRow>
        <MoneySetting at="fee" label={t('places.fee')} />
        <NumberSetting at="duration" label={t('services.duration')} />
        <NumberSetting at="buffer" label={t('services.buffer')} />
      </FieldRow>
      <ChoicesSetting
        at="modes"
        label={t('care.modes')}
        options={consultationModes.map((mode) => [mode, t(`care.${mode}`)])}
      />
      <ChoicesSetting at="doctors" label={t('care.doctors')} all={t('care.allDoctors')} options={providers} />
      <FieldRow>
        <NumberSetting at="noticeMinutes" label={t('policies.notice')} />
        <NumberSetting at="reviewHours" label={t('care.reviewHours')} />
        <NumberSetting at="validDays" label={t('care.validDays')} />
      </FieldRow>
      <NeededForms of="consultations" />
      <FlagSetting at="listed" label={t('care.listed')} hint={t('care.listedHint')} />
      <KeySetting />
    </Items>
  );
}

function Labs() {
  const t = useText();
  const { state } = useDraftBusiness();
  const times = (['before', 'after'] as const).map((each) => [each, t(`care.when.${each}`)] as const);
  return (
    <Optional at="labs" label={t('care.labs')} blank={{ when: 'before', places: [] }}>
      <FieldRow>
        <ChoiceSetting at="when" label={t('care.labsWhen')} options={times} />
        <NumberSetting at="validDays" label={t('care.labsValid')} />
      </FieldRow>
      <Items<{ name: string }>
        at="places"
        label={t('care.labPlaces')}
        add={t('care.addLab')}
        ordered
        blank={() => ({ key: newKey('lab'), address: blankAddress(state) })}
        describe={({ name }) => [name]}
      >
        <NameSetting label={t('name')} plain />
        <Within at="address">
          <AddressFields />
        </Within>
        <KeySetting />
      </Items>
    </Optional>
  );
}

function Programs() {
  const t = useText();
  const priceText = usePriceText();
  const optionsOf = useOptions();
  const { consultations, services } = useDraftBusiness();
  const checkIns = (['none', 'start', 'refills', 'both'] as const).map(
    (each) => [each, t(`care.when.${each}`)] as const,
  );
  return (
    <Items<Written<'programs'>>
      at="programs"
      label={t('care.programs')}
      add={t('care.addProgram')}
      ordered
      blank={() => ({ key: newKey('program'), consultation: consultations?.[0]?.key })}
      describe={({ name, price }) => [name, priceText(price)]}
    >
      <NameSetting label={t('name')} />
      <WordingSetting at="description" label={t('description')} long />
      <FieldRow>
        <MoneySetting at="price" label={t('price')} hint={t('care.priceHint')} />
        <NumberSetting at="serviceFeePercent" label={t('care.serviceFee')} />
      </FieldRow>
      <FieldRow>
        <ChoiceSetting at="consultation" label={t('care.consultation')} options={optionsOf(consultations)} />
        <ChoiceSetting at="checkIns" label={t('care.checkIns')} options={checkIns} />
      </FieldRow>
      <Assessments />
      <NeededForms of="programs" />
      <LinesSetting at="doses" label={t('care.doses')} optional />
      <FieldRow>
        <NumberSetting at="deliveryDays" label={t('care.deliveryDays')} />
        <NumberSetting at="refillDays" label={t('care.refillDays')} />
        <NumberSetting at="refills" label={t('care.refills')} />
      </FieldRow>
      <Optional at="sessions" label={t('care.sessions')} hint={t('care.sessionsHint')} blank={{}}>
        <FieldRow>
          <ChoiceSetting
            at="service"
            label={t('service')}
            options={optionsOf(services?.filter(({ addOn }) => !addOn))}
          />
          <NumberSetting at="count" label={t('count')} />
        </FieldRow>
      </Optional>
      <Labs />
      <KeySetting />
    </Items>
  );
}

export function VirtualCarePage() {
  const t = useText();
  return (
    <SettingsForm name="virtual-care" title={t('pages.virtual-care')}>
      <Consultations />
      <Programs />
    </SettingsForm>
  );
}
