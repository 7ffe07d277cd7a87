import { HOME_COUNTRY, type Profile } from '../../contract/profile';
import { localeOf } from '../../domain/format-money';
import { type BodySize, feetAndInches } from '../../domain/forms/body-size';
import { useLanguage } from '../../runtime/text';
import { useDay } from '../../runtime/use-day';
import { FactList } from '../../ui/fact-list';
import { useText } from './text';

type Shown = Omit<Profile, 'size'> & { size?: BodySize };

export function useFullName() {
  const t = useText();
  return ({ prefix, firstName, middleName, lastName, suffix }: Shown) =>
    [prefix && t(`prefixes.${prefixKeys[prefix]}`), firstName, middleName, lastName, suffix]
      .filter(Boolean)
      .join(' ');
}

/** A locale file's keys cannot hold a dot. */
export const prefixKeys = { 'Dr.': 'dr', 'Mr.': 'mr', 'Mrs.': 'mrs', 'Ms.': 'ms', Miss: 'miss' } as const;

export function useCountryName() {
  const names = new Intl.DisplayNames(localeOf(useLanguage()), { type: 'region' });
  return (code: string) => names.of(code) ?? code;
}

/** Whatever a profile has, beyond the name and the ways to reach its owner. */
export function ProfileFacts({
  profile,
  withPhone,
}: {
  readonly profile: Shown;
  readonly withPhone?: boolean;
}) {
  const t = useText();
  const locale = localeOf(useLanguage());
  const day = useDay();
  const countryName = useCountryName();
  const { birthDate, gender, size, line1, line2, apartment, city, state, zip, country, identity } = profile;

  const measure = (value: number, unit: string) =>
    value.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
  const { feet, inches } = feetAndInches(size?.height ?? 0);
  const height =
    size?.height &&
    (size.heightUnit === 'cm'
      ? measure(size.height, 'centimeter')
      : `${measure(feet, 'foot')} ${measure(inches, 'inch')}`);
  const weight = size?.weight && measure(size.weight, size.weightUnit === 'kg' ? 'kilogram' : 'pound');
  const join = (parts: (string | false)[], between: string) => parts.filter(Boolean).join(between);
  const address = join(
    [
      join([line1, apartment], ', '),
      line2,
      join([city, join([state, zip], ' ')], ', '),
      country !== HOME_COUNTRY && countryName(country),
    ],
    '\n',
  );

  return (
    <FactList
      facts={[
        [t('phone'), withPhone && profile.phone],
        [t('birthDate'), birthDate && day(birthDate)],
        [t('gender'), gender && t(`genders.${gender}`)],
        [t('height'), height || null],
        [t('weight'), weight || null],
        [t('address'), address],
        [t('landmark'), profile.landmark],
        [t('ssn'), identity.includes('ssn') && t('onFile')],
        [t('driversLicense'), identity.includes('driversLicense') && t('onFile')],
        [t('notes'), profile.notes],
      ]}
    />
  );
}
