import type { FormOutline, QuestionOutline } from '../outline';
import {
  anyOf,
  checklist,
  consult,
  consultIfYes,
  ifYes,
  optional,
  reading,
  refuseIfYes,
  section,
  text,
  yesNo,
  yesNoDetails,
} from './builders';
import {
  address,
  allergies,
  certification,
  certificationRules,
  consentGiven,
  intakeClosing,
  medications,
  patient,
  phone,
  pregnancy,
  pregnancyRules,
  supplements,
  treatmentExplained,
  witnessPart,
} from './common';

interface Procedure {
  id: string;
  file: string;
  /** Yes/no questions whose Yes rules the procedure out. */
  refusals: string[];
  /** Yes/no questions whose Yes calls for a consultation. */
  cautions: string[];
  areas?: QuestionOutline[];
}

function procedureConsent({ id, file, refusals, cautions, areas }: Procedure): FormOutline {
  return {
    id,
    file,
    version: 1,
    guardian: true,
    sections: [
      patient(),
      ...treatmentExplained,
      ...(areas ? [section('areas', ...areas)] : []),
      section('screening', ...[...refusals, ...cautions].map(yesNo)),
      certification,
      consentGiven,
    ],
    rules: [...refuseIfYes(...refusals), ...certificationRules, ...consultIfYes(...cautions)],
    staffParts: [witnessPart],
  };
}

const fillerHistory = checklist('history', [
  'autoimmuneDisease',
  'bleedingDisorder',
  'coldSores',
  'keloids',
  'diabetes',
  'weakImmunity',
  'dentalWork',
  'other',
  'none',
]);
const fillerMedicines = checklist('interactions', [
  'bloodThinners',
  'nsaids',
  'steroids',
  'isotretinoin',
  'none',
]);

export const aestheticForms: FormOutline[] = [
  procedureConsent({
    id: 'microneedlineConsent',
    file: 'micro-needling-consent',
    refusals: ['newScars', 'skinInfection'],
    cautions: ['keloids', 'isotretinoin', 'bleedingRisk'],
  }),
  procedureConsent({
    id: 'prpConsent',
    file: 'prp-consent',
    refusals: ['plateletDisorder', 'skinInfection'],
    cautions: ['bleedingRisk', 'activeCancer'],
  }),
  procedureConsent({
    id: 'dermalFillerConsent',
    file: 'dermal-filler-consent',
    refusals: ['drugAllergy', 'skinInfection'],
    cautions: ['anaphylaxis', 'keloids', 'bleedingRisk'],
  }),
  procedureConsent({
    id: 'scleroTherapyConsent',
    file: 'sclerotherapy-consent',
    refusals: ['drugAllergy', 'currentClot', 'skinInfection'],
    cautions: ['pastClot', 'bleedingRisk'],
  }),
  procedureConsent({
    id: 'polidocanolInjectionInformedConsent',
    file: 'polidocanol-consent',
    refusals: ['drugAllergy', 'currentClot'],
    cautions: ['pastClot', 'anaphylaxis'],
  }),
  procedureConsent({
    id: 'mesotherapyConsent',
    file: 'mesotherapy-consent',
    refusals: ['drugAllergy', 'skinInfection'],
    cautions: ['bleedingRisk', 'keloids'],
    areas: [
      checklist('areas', [
        'abdomenSides',
        'abdomenFront',
        'thighs',
        'upperArm',
        'chin',
        'neck',
        'infraorbital',
        'buttocks',
        'braStrap',
        'aboveKnee',
      ]),
      text('preciseLocation', 'long'),
    ],
  }),
  {
    id: 'fillerMedicalHistory',
    file: 'filler-medical-history',
    version: 1,
    guardian: true,
    sections: [
      patient(...address, phone),
      ...reading('about', 'whyWeAsk'),
      section(
        'priorUse',
        yesNo('consentSigned'),
        yesNo('previousFiller'),
        checklist(
          'fillerTypes',
          [
            'hyaluronicAcid',
            'calciumHydroxylapatite',
            'polyLacticAcid',
            'permanentFiller',
            'unsure',
            'other',
          ],
          ifYes('previousFiller'),
        ),
        { ...yesNoDetails('complications'), ...ifYes('previousFiller') },
      ),
      section(
        'health',
        yesNo('anaphylaxis'),
        allergies,
        medications,
        fillerMedicines,
        supplements,
        fillerHistory,
        ...pregnancy,
        text('remarks', 'long', optional),
      ),
      ...intakeClosing,
    ],
    rules: [
      ...pregnancyRules,
      ...consultIfYes('complications', 'anaphylaxis'),
      consult(anyOf(fillerHistory)),
      consult(anyOf(fillerMedicines)),
    ],
  },
];
