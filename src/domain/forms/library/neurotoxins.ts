import type { FormOutline, QuestionOutline } from '../outline';
import {
  anyOf,
  checklist,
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
  bodySize,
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

const illnesses = [
  'myastheniaGravis',
  'eyeDisease',
  'autoimmuneDisease',
  'visionProblems',
  'numbness',
  'muscleWeakness',
  'nerveDisorder',
];

const history = checklist('history', [...illnesses, 'none']);
const fullHistory = checklist('history', [
  ...illnesses,
  'liverDisease',
  'kidneyDisease',
  'migraine',
  'neurologicDisease',
  'none',
]);
const interactions = checklist('interactions', [
  'bloodThinners',
  'aminoglycosides',
  'neuromuscularBlockers',
  'none',
]);

const age: QuestionOutline = { id: 'age', kind: 'number', max: 130, prefill: 'age' };
const details = [bodySize, ...address, phone, physician];

const safety = [yesNo('toxinAllergy'), yesNo('skinInfection'), ...pregnancy, yesNoDetails('recentSurgery')];
const health = [yesNoDetails('medicationAllergies'), date('lastPeriod', 'past', optional), ...safety];

const rules = [
  ...pregnancyRules,
  ...refuseIfYes('toxinAllergy', 'skinInfection'),
  refuse({ question: 'history', is: 'myastheniaGravis' }, 'myastheniaGravis'),
  ...consultIfYes('recentSurgery'),
];

export const neurotoxinForms: FormOutline[] = [
  {
    id: 'informedConsentForNeurotoxin',
    file: 'neurotoxin-consent',
    version: 1,
    guardian: true,
    sections: [
      patient(...details),
      section('health', ...health, history),
      ...treatmentExplained,
      consentGiven,
    ],
    rules: [...rules, consult(anyOf(history))],
    staffParts: [witnessPart],
  },
  {
    id: 'neurotoxinInjectablesIntake',
    file: 'neurotoxin-intake',
    version: 1,
    guardian: true,
    sections: [
      patient(age, ...details),
      ...reading('about', 'whyWeAsk'),
      section(
        'health',
        medications,
        ...health,
        fullHistory,
        text('explanation', 'long', { when: anyOf(fullHistory) }),
      ),
      ...intakeClosing,
    ],
    rules: [...rules, consult(anyOf(fullHistory))],
  },
  {
    id: 'questionnaireForNeurotoxinInjections',
    file: 'neurotoxin-questionnaire',
    version: 1,
    guardian: true,
    sections: [
      patient(),
      ...reading('about', 'whyWeAsk'),
      section('priorUse', yesNoDetails('previousToxin')),
      section('health', history, yesNoDetails('familyNerveDisease'), ...safety, interactions),
      ...intakeClosing,
    ],
    rules: [
      ...rules,
      consult(anyOf(history)),
      consult(anyOf(interactions)),
      ...consultIfYes('familyNerveDisease'),
    ],
    staffParts: [
      physicianPart(
        checklist('physicalFindings', [
          'ptosis',
          'asymmetry',
          'facialWeakness',
          'inflammation',
          'scarring',
          'other',
          'none',
        ]),
      ),
    ],
  },
];
