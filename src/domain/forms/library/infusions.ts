import type { FormOutline } from '../outline';
import {
  amount,
  anyOf,
  checklist,
  consult,
  date,
  ifChosen,
  ifYes,
  optional,
  reading,
  refuse,
  refuseIfYes,
  section,
  yesNo,
} from './builders';
import {
  allergies,
  certification,
  certificationRules,
  conditions,
  consentGiven,
  intakeClosing,
  medications,
  patient,
  phone,
  physician,
  physicianPart,
  pregnancy,
  pregnancyRules,
  treatmentExplained,
  witnessPart,
} from './common';

const ivConsent = {
  version: 1,
  guardian: true,
  sections: [patient(), ...treatmentExplained, certification, consentGiven],
  rules: certificationRules,
  staffParts: [witnessPart],
} as const;

const ivHistory = checklist('history', [
  'hypertension',
  'angina',
  'ankleSwelling',
  'arrhythmia',
  'heartFailure',
  'heartAttack',
  'abnormalEkg',
  'kidneyDisease',
  'generalizedEdema',
  'bleedingDisorder',
  'asthma',
  'pulmonaryEdema',
  'suddenWeightLoss',
  'diabetes',
  'anxiety',
  'g6pd',
  'none',
]);

const additives = [
  'meyers',
  'ascorbicAcid',
  'vitaminB12',
  'bComplex',
  'glutathione',
  'mic',
  'vitaminD',
  'biotin',
  'zinc',
  'toradol',
  'zantac',
  'pepcid',
  'zofran',
];
const fluids = ['normalSaline', 'halfNormalSaline', 'lactatedRingers'];

const dosesOf = (ids: string[], unit: string) =>
  ids.map((id) => amount(`${id}Dose`, unit, ifChosen('formula', id)));

const alaHistory = checklist('history', [
  'diabetes',
  'lowBloodSugar',
  'thyroidDisease',
  'liverDisease',
  'kidneyDisease',
  'heavyDrinking',
  'lowThiamine',
  'none',
]);

export const infusionForms: FormOutline[] = [
  { id: 'infusionConsent', file: 'infusion-consent', ...ivConsent },
  { id: 'ivBoosterConsent', file: 'iv-booster-consent', ...ivConsent },
  {
    id: 'ivPatientIntakeForm',
    file: 'iv-patient-intake',
    version: 1,
    guardian: true,
    sections: [
      patient(date('serviceDate', 'any'), physician),
      ...reading('about', 'whyWeAsk'),
      section(
        'health',
        conditions,
        medications,
        date('lastExam', 'past', optional),
        ivHistory,
        allergies,
        ...pregnancy,
      ),
      ...intakeClosing,
    ],
    rules: [...pregnancyRules, consult(anyOf(ivHistory))],
  },
  {
    id: 'ivGoodFaithExam',
    file: 'iv-good-faith-exam',
    version: 1,
    guardian: true,
    sections: [
      patient(phone),
      ...reading('about', 'limits'),
      section('health', conditions, medications, allergies, ...pregnancy),
      ...intakeClosing,
    ],
    rules: pregnancyRules,
    staffParts: [
      {
        role: 'physician',
        sections: [
          ...physicianPart().sections,
          section(
            'order',
            checklist('formula', [...additives, ...fluids, 'other'], ifChosen('eligibility', 'eligible')),
            ...dosesOf(additives, 'mg'),
            ...dosesOf(fluids, 'mL'),
          ),
        ],
      },
    ],
  },
  {
    id: 'aLAConsent',
    file: 'ala-consent',
    version: 1,
    guardian: true,
    sections: [
      patient(),
      ...treatmentExplained,
      section('screening', yesNo('drugAllergy'), yesNo('plateletDisorder'), alaHistory),
      section(
        'labs',
        yesNo('hasLabs'),
        // The least value catches a count copied from a report that gives it in thousands.
        amount('platelets', '/µL', { ...ifYes('hasLabs'), min: 2000, max: 2_000_000 }),
        amount('hba1c', '%', { ...ifYes('hasLabs'), max: 100 }),
        amount('zincLevel', 'µg/dL', ifYes('hasLabs')),
        amount('copperLevel', 'µg/dL', ifYes('hasLabs')),
      ),
      certification,
      consentGiven,
    ],
    rules: [
      ...certificationRules,
      ...refuseIfYes('drugAllergy', 'plateletDisorder'),
      refuse({ question: 'platelets', atMost: 150_000 }),
      consult({ question: 'hasLabs', is: 'no' }),
      consult(anyOf(alaHistory)),
    ],
    staffParts: [witnessPart],
  },
];
