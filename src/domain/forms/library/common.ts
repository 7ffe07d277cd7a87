import type { QuestionOutline } from '../outline';
import {
  acknowledge,
  choice,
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

/** Every form asks for the birth date, because it decides who may sign. */
export const patient = (...more: QuestionOutline[]) =>
  section(
    'patient',
    text('name', 'short', { prefill: 'name' }),
    date('birthDate', 'past', { prefill: 'birthDate' }),
    ...more,
  );

export const phone = text('phone', 'phone', { prefill: 'phone' });
export const email = text('email', 'email', { prefill: 'email' });
export const gender = choice('gender', ['F', 'M', 'O'], { prefill: 'gender' });
export const bodySize: QuestionOutline = { id: 'bodySize', kind: 'bodySize', prefill: 'bodySize' };
export const address = [
  text('addressLine1', 'short', { prefill: 'addressLine1' }),
  text('addressLine2', 'short', { prefill: 'addressLine2', ...optional }),
  text('city', 'short', { prefill: 'city' }),
  text('state', 'short', { prefill: 'state' }),
  text('zip', 'zip', { prefill: 'zip' }),
];

export const physician = text('physician', 'short', optional);
export const allergies = yesNoDetails('allergies');
export const medications = yesNoDetails('medications');
export const supplements = yesNoDetails('supplements');
export const conditions = yesNoDetails('conditions');

export const pregnancy = [yesNo('pregnant'), yesNo('breastfeeding')];
export const pregnancyRules = refuseIfYes('pregnant', 'breastfeeding');

/** Asked rather than checked off, so that a client who cannot certify it is told why. */
export const certification = section('certification', ...pregnancy, yesNo('chemotherapy'));
export const certificationRules = [...pregnancyRules, ...refuseIfYes('chemotherapy')];

export const adultsOnly = refuse({ question: 'birthDate', below: 18 }, 'under18');

/** What informed consent to any treatment covers. Each form words these for itself. */
export const treatmentExplained = reading('about', 'risks', 'contraindications', 'alternatives', 'aftercare');

export const consentGiven = section('acknowledgment', acknowledge('consent'));
export const answersConfirmed = section('acknowledgment', acknowledge('truthful'));
export const termsAccepted = section('acknowledgment', acknowledge('agree'));
export const intakeClosing = [section('next'), answersConfirmed];

export const witnessPart = { role: 'witness', sections: [section('witness', text('witnessName'))] } as const;

export const physicianPart = (...findings: QuestionOutline[]) =>
  ({
    role: 'physician',
    sections: [
      section(
        'review',
        ...findings,
        choice('eligibility', ['eligible', 'notEligible']),
        text('physicianNotes', 'long', optional),
        text('physicianName'),
      ),
    ],
  }) as const;
