import type { Written } from '../../../../domain/catalog/business-file';
import { FieldRow } from '../../../../ui/field';
import { Hint } from '../../../../ui/layout';
import { Section } from '../../../../ui/section';
import { PolicyFields } from '../common-fields';
import { Within } from '../kit/draft';
import { ChoiceSetting, FlagSetting, NumberSetting, NumbersSetting } from '../kit/fields';
import { Rows } from '../kit/groups';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';

function Cancelling() {
  const t = useText();
  return (
    <Section title={t('policies.cancellation')}>
      <Hint>{t('policies.cancellationHint')}</Hint>
      <Within at="cancellation">
        <PolicyFields />
      </Within>
    </Section>
  );
}

export function PoliciesPage() {
  const t = useText();
  const signUps = (['short', 'full'] as const).map((each) => [each, t(`policies.signUps.${each}`)] as const);
  return (
    <SettingsForm name="policies" title={t('pages.policies')}>
      <Section title={t('policies.booking')}>
        <Within at="scheduling">
          <FieldRow>
            <NumberSetting at="intervalMinutes" label={t('policies.interval')} />
            <NumberSetting at="noticeMinutes" label={t('policies.notice')} />
          </FieldRow>
          <FieldRow>
            <NumberSetting at="horizonDays" label={t('policies.horizon')} />
            <NumberSetting at="maxUpcoming" label={t('policies.maxUpcoming')} />
          </FieldRow>
          <NumbersSetting
            at="reminderHours"
            label={t('policies.reminder')}
            hint={t('policies.reminderHint')}
            optional={false}
          />
        </Within>
      </Section>
      <Cancelling />
      <Section title={t('policies.checkout')}>
        <Rows
          at="requirements"
          label={t('policies.requirements')}
          add={t('policies.addRequirement')}
          blank=""
        >
          <WordingSetting at="" label={t('policies.requirement')} />
        </Rows>
      </Section>
      <Section title={t('policies.accounts')}>
        <ChoiceSetting at="signUp" label={t('policies.signUp')} options={signUps} />
        <div>
          <FlagSetting at="identityCheck" label={t('policies.identityCheck')} />
          {(['memberships', 'reviews', 'support', 'waitlist'] as const).map((feature) => (
            <FlagSetting key={feature} at={`features.${feature}`} label={t(`policies.features.${feature}`)} />
          ))}
        </div>
      </Section>
      <Items<Written<'supportTopics'>>
        at="supportTopics"
        label={t('policies.topics')}
        hint={t('policies.topicsHint')}
        add={t('policies.addTopic')}
        ordered
        blank={() => ({ key: newKey('topic') })}
        describe={({ name }) => [name]}
      >
        <NameSetting label={t('name')} />
        <KeySetting />
      </Items>
    </SettingsForm>
  );
}
