import type { FormOutline, QuestionOutline, RuleOutline } from '../outline';
import {
  advise,
  anyOf,
  checklist,
  consult,
  date,
  ifYes,
  reading,
  refuse,
  refuseIfYes,
  section,
  yesNo,
} from './builders';
import { consentGiven, patient, pregnancy, pregnancyRules, treatmentExplained, witnessPart } from './common';

interface Medicine {
  id: string;
  file: string;
  /** Conditions, and kinds of medicine, for which a consultation is advised. */
  history: string[];
  interactions: string[];
  /** A dose on this day or since rules out another. */
  noRepeatWithinDays?: number;
  questions?: QuestionOutline[];
  rules?: RuleOutline[];
}

function screeningForm({
  id,
  file,
  noRepeatWithinDays,
  questions = [],
  rules = [],
  ...lists
}: Medicine): FormOutline {
  const history = checklist('history', [...lists.history, 'none']);
  const interactions = checklist('interactions', [...lists.interactions, 'none']);
  const lastDose = noRepeatWithinDays ? [yesNo('hadDose'), date('lastDose', 'past', ifYes('hadDose'))] : [];
  return {
    id,
    file,
    version: 1,
    guardian: true,
    sections: [
      patient(),
      ...treatmentExplained,
      section(
        'screening',
        yesNo('drugAllergy'),
        ...questions,
        ...pregnancy,
        ...lastDose,
        history,
        interactions,
      ),
      consentGiven,
    ],
    rules: [
      ...refuseIfYes('drugAllergy'),
      ...pregnancyRules,
      ...(noRepeatWithinDays ? [refuse({ question: 'lastDose', withinDays: noRepeatWithinDays })] : []),
      ...rules,
      consult(anyOf(history)),
      consult(anyOf(interactions)),
    ],
    staffParts: [witnessPart],
  };
}

export const medicineForms: FormOutline[] = [
  screeningForm({
    id: 'toradol',
    file: 'toradol',
    history: [
      'ulcer',
      'kidneyDisease',
      'liverDisease',
      'bleedingDisorder',
      'heartDisease',
      'stroke',
      'hypertension',
      'asthma',
      'surgery',
    ],
    interactions: [
      'bloodThinners',
      'steroids',
      'antidepressants',
      'bloodPressureMedicines',
      'diuretics',
      'lithium',
      'methotrexate',
      'probenecid',
    ],
    noRepeatWithinDays: 14,
    questions: [yesNo('dailyNsaids'), yesNo('recentNsaids')],
    rules: [
      ...refuseIfYes('dailyNsaids', 'recentNsaids'),
      advise({ question: 'birthDate', atLeast: 65 }, 'lowerDose'),
    ],
  }),
  screeningForm({
    id: 'zofran',
    file: 'zofran',
    history: ['longQt', 'arrhythmia', 'heartFailure', 'lowElectrolytes', 'liverDisease', 'bowelBlockage'],
    interactions: [
      'heartRhythmMedicines',
      'antidepressants',
      'antipsychotics',
      'qtAntibiotics',
      'opioids',
      'diuretics',
    ],
    noRepeatWithinDays: 7,
    questions: [yesNo('apomorphine')],
    rules: refuseIfYes('apomorphine'),
  }),
  screeningForm({
    id: 'IVPepcidScreeningToolForm',
    file: 'pepcid-screening',
    history: [
      'kidneyDisease',
      'liverDisease',
      'longQt',
      'seizures',
      'confusion',
      'ulcer',
      'troubleSwallowing',
      'suddenWeightLoss',
    ],
    interactions: [
      'acidReducers',
      'tizanidine',
      'antifungals',
      'antivirals',
      'cancerMedicines',
      'heartRhythmMedicines',
    ],
    questions: [yesNo('warningSigns')],
    rules: refuseIfYes('warningSigns'),
  }),
  screeningForm({
    id: 'coQ10ScreeningTool',
    file: 'coq10-screening',
    history: [
      'lowBloodPressure',
      'diabetes',
      'heartDisease',
      'liverDisease',
      'kidneyDisease',
      'bleedingDisorder',
      'surgery',
    ],
    interactions: ['bloodThinners', 'bloodPressureMedicines', 'diabetesMedicines', 'theophylline'],
    questions: [yesNo('chemotherapy')],
    rules: refuseIfYes('chemotherapy'),
  }),
  screeningForm({
    id: 'patientAttestation',
    file: 'allergy-shot-attestation',
    history: [
      'diabetes',
      'hypertension',
      'heartFailure',
      'glaucoma',
      'ulcer',
      'osteoporosis',
      'weakImmunity',
      'moodDisorder',
    ],
    interactions: ['bloodThinners', 'nsaids', 'diabetesMedicines', 'diuretics', 'liveVaccine'],
    noRepeatWithinDays: 14,
    questions: [yesNo('infection')],
    rules: refuseIfYes('infection'),
  }),
  {
    id: 'covidConsent',
    file: 'covid-consent',
    version: 1,
    guardian: true,
    sections: [patient(), ...reading('about', 'risks', 'results', 'alternatives', 'aftercare'), consentGiven],
    staffParts: [witnessPart],
  },
];
