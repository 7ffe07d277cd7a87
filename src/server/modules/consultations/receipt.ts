import { textIn } from '../../../domain/language';
import { fromJson } from '../../db/json';
import type { ConsultationRow } from '../../db/virtual-tables';
import type { ClientScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { translator } from '../../translations';
import { momentOf } from '../notices/wording';
import { accountOf } from '../payments/account';
import { paymentsOf, receiptFile } from '../payments/receipt-file';
import { dependentOf } from './patient';

export async function consultationReceipt(scope: ClientScope, consultation: ConsultationRow) {
  const { reference, language, timeZone, status, collectible } = consultation;
  if (consultation.programId) refuse('request.notFound');
  const { name, fee } = fromJson(consultation.terms);
  const t = translator(language, 'receipt');
  const dependent = await dependentOf(scope, consultation.clientId, consultation.personId);

  return receiptFile(scope, {
    reference,
    language,
    timeZone,
    currency: scope.business.currency,
    facts: [
      [t('patient'), dependent?.name],
      [t('consultation'), momentOf(consultation.startsAt, timeZone, language)],
      [t('provider'), consultation.doctorName],
    ],
    lines: [[textIn(name, language), fee]],
    workings: status === 'cancelled' && collectible < fee ? [[t('waived'), collectible - fee]] : [],
    total: collectible,
    payments: paymentsOf(t, await accountOf(scope, consultation)),
  });
}
