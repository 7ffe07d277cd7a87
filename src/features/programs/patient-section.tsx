import { useText as useFactText } from '../../blocks/profile/text';
import { genders } from '../../contract/profile';
import type { Program } from '../../contract/program-shapes';
import { useWidget } from '../../runtime/context';
import { useDay } from '../../runtime/use-day';
import { FactList } from '../../ui/fact-list';
import { Hint } from '../../ui/layout';
import { Section } from '../../ui/section';
import { useText } from './text';

/** Who the pharmacy will be told that the medication is for, so that a mistake is caught before it ships. */
export function PatientSection({ patient }: { readonly patient: NonNullable<Program['patient']> }) {
  const t = useText();
  const facts = useFactText();
  const day = useDay();
  const { phone } = useWidget().business;
  const { name, birthDate, allergies } = patient;
  const gender = genders.find((each) => each === patient.gender);
  return (
    <Section title={t('patient.title')}>
      <FactList
        facts={[
          [t('patient.name'), name],
          [facts('birthDate'), birthDate && day(birthDate)],
          [facts('gender'), gender && facts(`genders.${gender}`)],
          [t('patient.allergies'), allergies === '' ? t('patient.noAllergies') : allergies],
        ]}
      />
      <Hint>{t('patient.check', { phone })}</Hint>
    </Section>
  );
}
