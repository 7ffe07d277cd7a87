import { useState } from 'react';
import { useLocation } from 'wouter';
import { deskPaths } from '../../../../contract/desk/paths';
import { addBusiness, type Settings } from '../../../../contract/desk/settings';
import { getDeskSession } from '../../../../contract/desk/sign-in';
import { refresh } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { FieldRow } from '../../../../ui/field';
import { ItemRow } from '../../../../ui/item-row';
import { Hint, Stack } from '../../../../ui/layout';
import type { ScreenProps } from '../../../../ui/screen';
import { Section } from '../../../../ui/section';
import { useDesk } from '../../context';
import { preferences } from '../../preferences';
import { useDraft } from '../kit/draft';
import { Switch, TextSetting } from '../kit/fields';
import { AddButton, Optional } from '../kit/groups';
import { DraftForm, SettingsForm } from '../kit/settings-form';
import { useText } from '../text';
import { BasicFields, BrandFields } from './clinic';

const blank = {
  code: '',
  name: '',
  phone: '',
  state: '',
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
};

/** Adds a business, and turns the desk to it. */
export function NewBusinessForm({
  onAdded,
  ...screen
}: Pick<ScreenProps, 'title' | 'lead' | 'action' | 'onBack'> & { onAdded(): void }) {
  const send = useSend();
  async function turnTo({ business }: Settings) {
    await refresh(getDeskSession);
    onAdded();
    preferences.setState({ code: business?.code });
  }
  return (
    <DraftForm
      {...screen}
      name="new business"
      inForce={{ base: 0, settings: { business: blank } }}
      save={({ settings }) => send(addBusiness, { business: settings.business ?? blank })}
      onSaved={turnTo}
    >
      <Stack>
        <BasicFields isNew />
      </Stack>
    </DraftForm>
  );
}

function Removal() {
  const t = useText();
  const { settings, saved, change } = useDraft();
  return (
    <Switch
      name="business"
      label={t('businesses.remove', { name: useDesk().business.name })}
      hint={t('businesses.removeHint')}
      checked={!settings.business}
      onChange={({ target }) =>
        change((before) => ({ ...before, business: target.checked ? null : saved.business }))
      }
    />
  );
}

export function BusinessesPage() {
  const t = useText();
  const { businesses } = useDesk();
  const [, navigate] = useLocation();
  const [isAdding, setAdding] = useState(false);
  if (isAdding) {
    return (
      <NewBusinessForm
        title={t('businesses.add')}
        action={t('businesses.add')}
        onBack={() => setAdding(false)}
        onAdded={() => navigate(deskPaths.settings('clinic'))}
      />
    );
  }
  return (
    <SettingsForm name="businesses" title={t('pages.businesses')}>
      <Optional
        at="/organization"
        label={t('businesses.parent')}
        hint={t('businesses.parentHint')}
        blank={{}}
      >
        <TextSetting at="name" label={t('name')} />
        <FieldRow>
          <TextSetting at="phone" label={t('brand.phone')} type="tel" />
          <TextSetting at="code" label={t('brand.code')} />
        </FieldRow>
        <BrandFields />
      </Optional>
      <Section title={t('businesses.onServer')}>
        <Hint>{t('businesses.onServerHint')}</Hint>
        {businesses.map(({ code, name }) => (
          <ItemRow key={code} title={name} hint={code} />
        ))}
        <AddButton onClick={() => setAdding(true)}>{t('businesses.add')}</AddButton>
        {businesses.length > 1 && <Removal />}
      </Section>
    </SettingsForm>
  );
}
