import type { FormOutline } from '../outline';
import { aestheticForms } from './aesthetics';
import { assessmentForms } from './assessments';
import { infusionForms } from './infusions';
import { medicalConsent } from './medical-consent';
import { medicineForms } from './medicines';
import { nadForms } from './nad';
import { neurotoxinForms } from './neurotoxins';
import { privacyForms } from './privacy';
import { weightLossForms } from './weight-loss';

/** Ids are part of public URLs, so they keep their spelling, however odd. */
export const builtInForms: readonly FormOutline[] = [
  medicalConsent,
  ...privacyForms,
  ...infusionForms,
  ...nadForms,
  ...medicineForms,
  ...aestheticForms,
  ...neurotoxinForms,
  ...weightLossForms,
  ...assessmentForms,
];

export const builtInForm = (id: string) => builtInForms.find((form) => form.id === id);
