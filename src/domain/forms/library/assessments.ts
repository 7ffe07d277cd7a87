import type { FormOutline } from '../outline';
import { reading, refuse, section, yesNoDetails } from './builders';
import {
  adultsOnly,
  allergies,
  answersConfirmed,
  bodySize,
  certification,
  certificationRules,
  conditions,
  medications,
  patient,
  pregnancy,
  pregnancyRules,
} from './common';
import { weightLossRules, weightLossScreening } from './weight-loss';

/** The least BMI at which the medicines are labeled for weight loss. The doctor judges the rest. */
const LEAST_BMI = 27;

/** What a program asks before it starts, and again before it goes on. */
export const assessmentForms: FormOutline[] = [
  {
    id: 'weightLossAssessment',
    file: 'weight-loss-assessment',
    version: 1,
    sections: [
      ...reading('about', 'whyWeAsk'),
      patient(bodySize),
      weightLossScreening,
      section('next'),
      answersConfirmed,
    ],
    rules: [adultsOnly, refuse({ question: 'bodySize', below: LEAST_BMI }, 'lowBmi'), ...weightLossRules],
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
      section('next'),
      answersConfirmed,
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
      section('next'),
      answersConfirmed,
    ],
    rules: pregnancyRules,
  },
];
