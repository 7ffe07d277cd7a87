import type { FormOutline } from '../outline';
import {
  amount,
  choice,
  consultIfYes,
  date,
  ifChosen,
  ifYes,
  optional,
  refuse,
  refuseIfYes,
  section,
  text,
  yesNo,
  yesNoDetails,
} from './builders';
import {
  address,
  adultsOnly,
  allergies,
  answersConfirmed,
  consentGiven,
  email,
  patient,
  phone,
  pregnancy,
  pregnancyRules,
  treatmentExplained,
  witnessPart,
} from './common';

const heartAndCancer = [yesNoDetails('heartDisease'), yesNoDetails('cancer')];

const nadElsewhere = [yesNo('nadElsewhere'), date('nadElsewhereDate', 'past', ifYes('nadElsewhere'))];

const nadRules = [
  adultsOnly,
  ...pregnancyRules,
  ...refuseIfYes('heartDisease', 'cancer'),
  refuse({ question: 'nadElsewhereDate', withinDays: 30 }),
];

const nadConsent = {
  version: 1,
  minimumAge: 18,
  sections: [
    patient(),
    ...treatmentExplained,
    section('nadLimits'),
    section('screening', ...pregnancy, ...heartAndCancer, ...nadElsewhere),
    consentGiven,
  ],
  rules: nadRules,
  staffParts: [witnessPart],
};

const contactDetails = patient(...address, phone, email);

const priorUse = [
  yesNo('priorInfusions'),
  amount('priorDose', 'mg', { ...ifYes('priorInfusions'), ...optional }),
  yesNo('takesSupplement'),
  amount('supplementDose', 'mg', { ...ifYes('takesSupplement'), ...optional }),
  yesNo('receivingElsewhere'),
];

const health = [allergies, ...pregnancy, ...heartAndCancer, yesNoDetails('familyCancer')];

const schedule = section(
  'schedule',
  choice('frequency', ['weekly', 'biWeekly', 'monthly', 'other']),
  text('otherFrequency', 'short', ifChosen('frequency', 'other')),
);

export const nadForms: FormOutline[] = [
  { id: 'nadInformedConsent', file: 'nad-informed-consent', ...nadConsent },
  { id: 'dripbar/nadInformedConsent', file: 'nad-course-consent', ...nadConsent },
  {
    id: 'nadIntakeForm',
    file: 'nad-intake',
    version: 1,
    minimumAge: 18,
    sections: [
      contactDetails,
      ...treatmentExplained,
      section('priorUse', ...priorUse, ...nadElsewhere),
      section('health', ...health),
      section('nadLimits'),
      schedule,
      answersConfirmed,
    ],
    rules: [...nadRules, ...refuseIfYes('receivingElsewhere'), ...consultIfYes('familyCancer')],
  },
  {
    id: 'carnitineIntakeForm',
    file: 'carnitine-intake',
    version: 1,
    guardian: true,
    sections: [
      contactDetails,
      ...treatmentExplained,
      section('priorUse', ...priorUse),
      section(
        'health',
        ...health,
        ...['drugAllergy', 'seizureHistory', 'currentSeizures', 'kidneyDisease', 'warfarin'].map(yesNo),
      ),
      schedule,
      answersConfirmed,
    ],
    rules: [
      ...pregnancyRules,
      ...refuseIfYes('drugAllergy', 'currentSeizures'),
      ...consultIfYes(
        'seizureHistory',
        'kidneyDisease',
        'warfarin',
        'heartDisease',
        'cancer',
        'receivingElsewhere',
      ),
    ],
  },
];
