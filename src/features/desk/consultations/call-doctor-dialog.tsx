import { useLocation } from 'wouter';
import { useSubmit } from '../../../blocks/submit/use-submit';
import { callDoctor } from '../../../contract/desk/consultations';
import { deskPaths } from '../../../contract/desk/paths';
import { useSend } from '../../../runtime/use-send';
import { TextAreaField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { changing } from './changing';
import { useText } from './text';

/** Asks for a consultation in the middle of a visit. */
export function CallDoctorDialog({ bookingId, onClose }: { readonly bookingId: string; onClose(): void }) {
  const t = useText();
  const send = useSend();
  const [, navigate] = useLocation();
  const { formFor } = useSubmit();

  async function call({ note }: Record<string, FormDataEntryValue>) {
    const { id } = await changing(send(callDoctor, { bookingId, note: String(note) }));
    navigate(deskPaths.consultation(id));
  }

  return (
    <FormDialog title={t('call.label')} onClose={onClose} {...formFor(call)}>
      <p>{t('call.text')}</p>
      <TextAreaField name="note" label={t('call.note')} optional maxLength={2000} />
    </FormDialog>
  );
}
