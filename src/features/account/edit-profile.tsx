import { useState } from 'react';
import * as v from 'valibot';
import { IdentityField, useIdentityLabels } from '../../blocks/account/identity-fields';
import { BodySizeField } from '../../blocks/form-renderer/body-size-field';
import { prefixKeys } from '../../blocks/profile/profile-facts';
import { useText as useFactText } from '../../blocks/profile/text';
import { Loaded } from '../../blocks/query/loaded';
import { DateBoxes, readDateBoxes } from '../../blocks/submit/date-boxes';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { getAccountNeeds, identityKinds } from '../../contract/account-details';
import { accountPaths } from '../../contract/account-paths';
import type { OutputOf } from '../../contract/call';
import { listPeople } from '../../contract/people';
import {
  genders,
  getProfile,
  listRegions,
  postalCodeIn,
  prefixes,
  type Regions,
  saveProfile,
} from '../../contract/profile';
import type { BodySize } from '../../domain/forms/body-size';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { useGoBack } from '../../runtime/use-go-back';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { FieldRow, SelectField, TextAreaField, TextField } from '../../ui/field';
import { Hint } from '../../ui/layout';
import { labeledOptions } from '../../ui/options';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { HomeAddressFields, useHomeAddressLabels } from './home-address-fields';
import { PhotoField } from './photo-field';
import { useText } from './text';

const heights = [56, 72, 160, 160];

export function EditProfile() {
  const account = useQuery(getProfile, {}, { once: true });
  const regions = useQuery(listRegions, {});
  return (
    <Loaded query={account} screen heights={heights}>
      {(loaded) => (
        <Loaded query={regions} screen heights={heights}>
          {(known) => <ProfileForm {...loaded} regions={known} />}
        </Loaded>
      )}
    </Loaded>
  );
}

/** A box that holds something unreadable must be refused, and not saved as empty. */
function typedSize(size: BodySize, values: Record<string, unknown>): BodySize {
  const orWrong = (...boxes: string[]) =>
    boxes.some((box) => String(values[`size.${box}`] ?? '').trim()) ? 0 : undefined;
  return {
    ...size,
    height: size.height ?? orWrong('ft', 'in', 'cm'),
    weight: size.weight ?? orWrong('lb', 'kg'),
  };
}

function ProfileForm({
  profile,
  photo,
  regions,
}: OutputOf<typeof getProfile> & { readonly regions: Regions }) {
  const t = useText();
  const facts = useFactText();
  const shell = useShellText();
  const language = useLanguage();
  const send = useSend();
  const { toast } = useScope();
  const goBack = useGoBack();
  const [size, setSize] = useState(profile.size);
  const { formFor, field } = useSubmit({
    prefix: t('edit.prefix'),
    firstName: t('edit.firstName'),
    middleName: t('edit.middleName'),
    lastName: t('edit.lastName'),
    suffix: t('edit.suffix'),
    phone: facts('phone'),
    birthDate: facts('birthDate'),
    gender: facts('gender'),
    size: t('edit.size'),
    ...useHomeAddressLabels(),
    ...useIdentityLabels(),
    notes: facts('notes'),
  });
  const filled = (
    name: 'prefix' | `${'first' | 'middle' | 'last'}Name` | 'suffix' | 'phone' | 'gender' | 'notes',
  ) => ({
    ...field(name),
    defaultValue: profile[name],
  });

  async function save(values: Record<string, unknown>) {
    const typed = {
      ...values,
      language,
      size: typedSize(size, values),
      birthDate: readDateBoxes(values, 'birthDate'),
      ssn: values.ssn || undefined,
      driversLicense: values.driversLicense || undefined,
    };
    const rules = v.object({ ...saveProfile.input.entries, zip: postalCodeIn(values.country) });
    await send(saveProfile, readForm(rules, typed));
    await refresh(getProfile, getAccountNeeds, listPeople);
    toast(t('edit.done'));
    goBack(accountPaths.profile);
  }

  return (
    <Screen
      name="edit-profile"
      narrow
      title={t('edit.title')}
      action={shell('save')}
      onBack={() => goBack(accountPaths.profile)}
      {...formFor(save)}
    >
      <PhotoField name={`${profile.firstName} ${profile.lastName}`} photo={photo} />
      <FieldRow>
        <TextField {...filled('firstName')} autoComplete="given-name" />
        <TextField {...filled('lastName')} autoComplete="family-name" />
      </FieldRow>
      <TextField {...filled('middleName')} optional autoComplete="additional-name" />
      <FieldRow>
        <SelectField {...filled('prefix')} optional autoComplete="honorific-prefix">
          <option value="" />
          {labeledOptions(prefixes, (prefix) => facts(`prefixes.${prefixKeys[prefix]}`))}
        </SelectField>
        <TextField {...filled('suffix')} optional autoComplete="honorific-suffix" />
      </FieldRow>
      <TextField {...filled('phone')} type="tel" autoComplete="tel" />

      <Section title={t('edit.about')}>
        <Hint>{t('edit.aboutHint')}</Hint>
        <DateBoxes
          {...field('birthDate')}
          optional={!profile.isBirthDateFixed}
          ownBirthDate
          defaultValue={profile.birthDate}
        />
        <SelectField {...filled('gender')} autoComplete="sex">
          <option value="" />
          {labeledOptions(genders, (gender) => facts(`genders.${gender}`))}
        </SelectField>
        <BodySizeField {...field('size')} size={size} onSize={setSize} />
      </Section>

      <Section title={facts('address')}>
        <Hint>{t('edit.addressHint')}</Hint>
        <HomeAddressFields profile={profile} regions={regions} />
      </Section>

      <Section title={t('edit.other')}>
        {identityKinds
          // Nobody is invited to give an SSN who has not been asked for one.
          .filter((kind) => kind === 'driversLicense' || profile.identity.includes(kind))
          .map((kind) => (
            <IdentityField
              key={kind}
              kind={kind}
              optional
              hint={t(profile.identity.includes(kind) ? 'edit.onFile' : 'edit.sealed')}
            />
          ))}
        <TextAreaField {...filled('notes')} optional hint={t('edit.notesHint')} />
      </Section>
    </Screen>
  );
}
