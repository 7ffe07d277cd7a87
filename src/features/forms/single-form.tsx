import { useState } from 'react';
import { useClientId } from '../../runtime/context';
import { AlertScreen } from '../../ui/alert-screen';
import { FillForm } from './fill-form';
import { FormRecord } from './form-record';
import { useText } from './text';

/** One form and then its record, with nowhere else to go. */
export function SingleForm({ formId }: { readonly formId: string | null }) {
  const t = useText();
  const signedIn = !!useClientId();
  const [recordId, setRecordId] = useState<string>();

  if (!formId) return <AlertScreen title={t('noForm.title')} text={t('noForm.text')} />;
  if (recordId && signedIn) return <FormRecord id={recordId} onFillAgain={() => setRecordId(undefined)} />;
  return <FillForm formId={formId} onRecorded={({ id }) => setRecordId(id)} />;
}
