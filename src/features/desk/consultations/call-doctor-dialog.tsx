import { useLocation } from 'wouter';
import { useSubmit } from '../../../blocks/submit/use-submit';
import { callDoctor } from '../../../contract/desk/consultations';
import { deskPaths } from '../../../contract/desk/paths';
import { useShellText } from '../../../runtime/shell-text';
import { useSend } from '../../../runtime/use-send';
import { TextAreaField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { changing } from './changing';
import { useText } from './text';

/** Asks for a consultation in the middle of a visit. */
export function CallDoctorDialog({ bookingId, onClose }: { readonly bookingId: string; onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const [, navigate] = useLocation();
  const { run, form } = useSubmit();

  const call = ({ note }: Record<string, FormDataEntryValue>) =>
    run(async () => {
      const { id } = await changing(send(callDoctor, { bookingId, note: String(note) }));
      navigate(deskPaths.consultation(id));
    });

  return (
    <FormDialog
      title={t('call.label')}
      action={t('call.label')}
      dismiss={shell('cancel')}
      onClose={onClose}
      onSubmit={call}
      {...form}
    >
      <p>{t('call.text')}</p>
      <TextAreaField name="note" label={t('call.note')} optional maxLength={2000} />
    </FormDialog>
  );
}
