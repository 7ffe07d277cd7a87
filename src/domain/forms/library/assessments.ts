import type { FormOutline } from '../outline';
import { reading, refuse, section, yesNo, yesNoDetails } from './builders';
import {
  adultsOnly,
  allergies,
  bodySize,
  certification,
  certificationRules,
  conditions,
  gender,
  intakeClosing,
  medications,
  patient,
  pregnancy,
  pregnancyRules,
} from './common';
import { weightLossRules, weightLossScreening } from './weight-loss';

// NIH Publication 07-4191: these medicines are for a BMI of 30, or of 27 with a weight-related condition.
const LEAST_BMI = 27;
const OBESITY_BMI = 30;

const weightCondition = {
  ...yesNo('weightCondition'),
  when: { question: 'bodySize', atLeast: LEAST_BMI, below: OBESITY_BMI },
};

/** What a program asks before it starts, and again before it goes on. */
export const assessmentForms: FormOutline[] = [
  {
    id: 'weightLossAssessment',
    file: 'weight-loss-assessment',
    version: 1,
    sections: [
      ...reading('about', 'whyWeAsk'),
      patient(gender, bodySize, weightCondition),
      section('health', conditions, medications, allergies),
      weightLossScreening,
      ...intakeClosing,
    ],
    rules: [
      adultsOnly,
      refuse({ question: 'bodySize', below: LEAST_BMI }, 'lowBmi'),
      refuse({ question: 'weightCondition', is: 'no' }),
      ...weightLossRules,
    ],
  },
  {
    id: 'generalAssessment',
    file: 'general-assessment',
    version: 1,
    sections: [
      ...reading('about', 'whyWeAsk'),
      patient(bodySize),
      section('health', conditions, medications, allergies),
      certification,
      ...intakeClosing,
    ],
    rules: [adultsOnly, ...certificationRules],
  },
  {
    id: 'programReassessment',
    file: 'program-reassessment',
    version: 1,
    sections: [
      ...reading('about', 'whyWeAsk'),
      patient(bodySize),
      section(
        'health',
        yesNoDetails('sideEffects'),
        yesNoDetails('healthChanges'),
        medications,
        ...pregnancy,
      ),
      ...intakeClosing,
    ],
    rules: pregnancyRules,
  },
];
