import { useState } from 'react';
import { useCountryName } from '../../blocks/profile/profile-facts';
import { HOME_COUNTRY, type Profile, type Regions } from '../../contract/profile';
import { useLanguage } from '../../runtime/text';
import { FieldRow, SelectField, TextField } from '../../ui/field';
import { namedOptions } from '../../ui/options';
import { useText } from './text';

export function useHomeAddressLabels() {
  const t = useText();
  return {
    country: t('address.country'),
    line1: t('address.line1'),
    line2: t('address.line2'),
    apartment: t('address.apartment'),
    landmark: t('address.landmark'),
    city: t('address.city'),
    state: t('address.state'),
    zip: t('address.zip'),
  };
}

/** An address in any country, unlike that of a visit. */
export function HomeAddressFields({
  profile,
  regions,
}: {
  readonly profile: Profile;
  readonly regions: Regions;
}) {
  const labels = useHomeAddressLabels();
  const language = useLanguage();
  const nameOf = useCountryName();
  const [country, setCountry] = useState(profile.country);
  const countries = regions.countries
    .map((code) => ({ id: code, name: nameOf(code) }))
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const field = (name: keyof typeof labels) => ({ name, label: labels[name], defaultValue: profile[name] });
  // Another country has other states.
  const state = {
    ...field('state'),
    defaultValue: country === profile.country ? profile.state : '',
    autoComplete: 'address-level1',
  };

  return (
    <>
      <SelectField
        name="country"
        label={labels.country}
        autoComplete="country"
        value={country}
        onChange={({ target }) => setCountry(target.value)}
      >
        {namedOptions(countries)}
      </SelectField>
      <TextField {...field('line1')} autoComplete="address-line1" />
      <TextField {...field('line2')} autoComplete="address-line2" />
      <FieldRow>
        <TextField {...field('apartment')} autoComplete="off" />
        <TextField {...field('landmark')} autoComplete="off" />
      </FieldRow>
      <TextField {...field('city')} autoComplete="address-level2" />
      <FieldRow>
        {country === HOME_COUNTRY ? (
          <SelectField {...state}>
            <option value="" />
            {namedOptions(regions.states.map(({ abbreviation, name }) => ({ id: abbreviation, name })))}
          </SelectField>
        ) : (
          <TextField key={country} {...state} />
        )}
        <TextField {...field('zip')} autoComplete="postal-code" />
      </FieldRow>
    </>
  );
}
