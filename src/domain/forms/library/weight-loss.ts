import type { FormOutline } from '../outline';
import {
  amount,
  anyOf,
  checklist,
  choice,
  consult,
  consultIfYes,
  date,
  optional,
  reading,
  refuse,
  refuseIfYes,
  section,
  text,
  yesNo,
  yesNoDetails,
} from './builders';
import {
  address,
  allergies,
  bodySize,
  consentGiven,
  email,
  intakeClosing,
  medications,
  patient,
  phone,
  physicianPart,
  treatmentExplained,
  witnessPart,
} from './common';

const exclusions = ['thyroidCancer', 'multipleNeoplasia', 'pancreatitis', 'pregnancy'];

export const weightLossScreening = section(
  'screening',
  checklist('exclusions', [...exclusions, 'none']),
  ...['breastfeeding', 'planningPregnancy', 'chemotherapy', 'glp1Allergy'].map(yesNo),
);

export const weightLossRules = [
  ...exclusions.map((id) => refuse({ question: 'exclusions', is: id }, id === 'pregnancy' ? 'pregnant' : id)),
  ...refuseIfYes('breastfeeding', 'chemotherapy', 'glp1Allergy'),
  ...consultIfYes('planningPregnancy'),
];

const cautions = [
  'heartDisease',
  'cancer',
  'diabetes',
  'kidneyDisease',
  'gallbladderDisease',
  'slowStomach',
  'eatingDisorder',
];
const surgeries = checklist('weightSurgeries', [
  'gastricBypass',
  'gastricBand',
  'gastricSleeve',
  'other',
  'none',
]);

const questionnaire = [
  patient(...address, phone, email, text('occupation', 'short', optional)),
  ...reading('about', 'whyWeAsk'),
  section(
    'measurements',
    bodySize,
    amount('systolic', 'mmHg', { ...optional, min: 40, max: 300 }),
    amount('diastolic', 'mmHg', { ...optional, min: 20, max: 200 }),
    amount('pulse', '/min', { ...optional, min: 20, max: 300 }),
  ),
  section(
    'weightHistory',
    yesNoDetails('previousPrograms'),
    yesNoDetails('weightGain'),
    surgeries,
    choice('exercise', ['sedentary', 'moderate', 'active']),
  ),
  section(
    'health',
    medications,
    allergies,
    checklist('history', ['obesity', ...cautions, 'none']),
    checklist('familyHistory', [
      'pcos',
      'diabetes',
      'highCholesterol',
      'hypertension',
      'childhoodObesity',
      'other',
      'none',
    ]),
  ),
  weightLossScreening,
];

const questionnaireRules = [
  ...weightLossRules,
  consult({ question: 'history', is: cautions }),
  consult(anyOf(surgeries)),
];

const labUnits = {
  sodium: 'mEq/L',
  potassium: 'mEq/L',
  bun: 'mg/dL',
  creatinine: 'mg/dL',
  ldl: 'mg/dL',
  hdl: 'mg/dL',
  cholesterol: 'mg/dL',
  hba1c: '%',
  glucose: 'mg/dL',
  fastingInsulin: 'µIU/mL',
};

const labs = section(
  'labs',
  date('labDate', 'past', optional),
  ...Object.entries(labUnits).map(([id, unit]) => amount(id, unit, optional)),
);

const consent = {
  version: 1,
  guardian: true,
  sections: [patient(), ...treatmentExplained, weightLossScreening, consentGiven],
  rules: weightLossRules,
  staffParts: [witnessPart],
} as const;

export const weightLossForms: FormOutline[] = [
  { id: 'semaglutideInformedConsent', file: 'semaglutide-consent', ...consent },
  { id: 'informedconsentformforphytmedspa', file: 'weight-loss-consent', ...consent },
  {
    id: 'weightlossquestionnaireforphytmedspa',
    file: 'weight-loss-questionnaire',
    version: 1,
    guardian: true,
    sections: [...questionnaire, ...intakeClosing],
    rules: questionnaireRules,
  },
  {
    id: 'semaglutidescreeningtool',
    file: 'semaglutide-screening',
    version: 1,
    guardian: true,
    sections: [...questionnaire, labs, ...intakeClosing],
    rules: questionnaireRules,
    staffParts: [physicianPart()],
  },
];
