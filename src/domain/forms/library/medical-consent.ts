import type { FormOutline } from '../outline';
import { MEDICAL_CONSENT } from '../standing';
import { acknowledge, checklist, section, yesNo, yesNoDetails } from './builders';
import { allergies, conditions, gender, medications, patient, pregnancy, supplements } from './common';

/** Asked at booking for services of every kind, so it screens nobody out: each treatment's own form does that. */
export const medicalConsent: FormOutline = {
  id: MEDICAL_CONSENT,
  file: 'medical-consent',
  version: 1,
  wizard: true,
  guardian: true,
  sections: [
    patient(gender),
    section(
      'health',
      conditions,
      yesNoDetails('recentSurgery'),
      yesNoDetails('pastReaction'),
      ...pregnancy,
      yesNo('chemotherapy'),
    ),
    section('allergies', allergies, medications, supplements),
    section(
      'history',
      checklist('history', [
        'hypertension',
        'heartDisease',
        'stroke',
        'diabetes',
        'kidneyDisease',
        'liverDisease',
        'asthma',
        'seizures',
        'bleedingDisorder',
        'cancer',
        'thyroidDisease',
        'g6pd',
        'other',
        'none',
      ]),
    ),
    section('consentToCare', acknowledge('truthful'), acknowledge('consentToCare')),
  ],
};
