import type { FormOutline } from '../outline';
import {
  checklist,
  choice,
  date,
  ifChosen,
  ifYes,
  optional,
  reading,
  section,
  text,
  yesNo,
  yesNoDetails,
} from './builders';
import { patient, termsAccepted, witnessPart } from './common';

export const privacyForms: FormOutline[] = [
  {
    id: 'consentForImages',
    file: 'consent-for-images',
    version: 1,
    guardian: true,
    sections: [
      patient(),
      ...reading('about', 'storage', 'rights'),
      section('permissions', yesNo('teaching')),
      termsAccepted,
    ],
    staffParts: [witnessPart],
  },
  {
    id: 'individualMediaRelease',
    file: 'individual-media-release',
    version: 1,
    minimumAge: 18,
    sections: [
      patient(),
      ...reading('about', 'publicUse', 'rights'),
      section('permissions', yesNo('useName')),
      termsAccepted,
    ],
    staffParts: [witnessPart],
  },
  {
    id: 'hipaaConsent',
    file: 'hipaa-consent',
    version: 1,
    guardian: true,
    sections: [
      patient(),
      ...reading('about', 'rights'),
      section(
        'permissions',
        ...['confirmByPhone', 'confirmByEmail', 'confirmByText', 'leaveMessages'].map(yesNo),
        yesNoDetails('discussWithFamily'),
      ),
      termsAccepted,
    ],
    staffParts: [witnessPart],
  },
  {
    id: 'hipaaAuthorizationform',
    file: 'hipaa-authorization',
    version: 1,
    guardian: true,
    sections: [
      patient(),
      section('about'),
      section('recipient', text('recipient'), text('recipientContact', 'long'), text('purpose', 'long')),
      section(
        'information',
        choice('period', ['betweenDates', 'allPeriods']),
        date('periodFrom', 'any', ifChosen('period', 'betweenDates')),
        date('periodTo', 'any', { ...ifChosen('period', 'betweenDates'), notBefore: 'periodFrom' }),
        choice('extent', ['completeRecord', 'withExceptions']),
        checklist(
          'exceptions',
          ['mentalHealth', 'communicableDiseases', 'substanceTreatment', 'other'],
          ifChosen('extent', 'withExceptions'),
        ),
      ),
      section(
        'expiry',
        choice('expiry', ['onDate', 'onEvent']),
        date('expiryDate', 'future', ifChosen('expiry', 'onDate')),
        text('expiryEvent', 'short', ifChosen('expiry', 'onEvent')),
      ),
      section('rights'),
      termsAccepted,
    ],
  },
  {
    id: 'hipaaformforphytmedspa',
    file: 'privacy-notice',
    version: 1,
    guardian: true,
    sections: [
      patient(),
      ...reading('about', 'uses', 'rights', 'duties'),
      section(
        'contacts',
        yesNo('allowContacts'),
        text('contactName', 'short', ifYes('allowContacts')),
        text('contactRelationship', 'short', ifYes('allowContacts')),
        text('moreContacts', 'long', { ...ifYes('allowContacts'), ...optional }),
      ),
      termsAccepted,
    ],
  },
  {
    id: 'returnrefundpolicyforphytmedspa',
    file: 'return-refund-policy',
    version: 1,
    guardian: true,
    sections: [patient(), ...reading('fees', 'returns', 'renewal', 'appointments', 'refunds'), termsAccepted],
  },
];
