import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { addDeskClient } from '../../../contract/desk/clients';
import { useShellText } from '../../../runtime/shell-text';
import { useSend } from '../../../runtime/use-send';
import { FieldRow, TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { useText } from '../text';
import { MailLanguageField } from './mail-language-field';

export function AddClientDialog({ onAdded, onClose }: { onAdded(id: string): void; onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { run, form, field } = useSubmit(
    {
      firstName: t('fields.firstName'),
      lastName: t('fields.lastName'),
      email: t('fields.email'),
      phone: t('fields.phone'),
    },
    { 'desk.clientExists': 'email', 'desk.clientDiffers': 'email' },
  );
  const add = (values: object) =>
    run(async () => onAdded((await send(addDeskClient, readForm(addDeskClient.input, values))).id));

  return (
    <FormDialog
      title={t('client.add')}
      action={shell('save')}
      dismiss={shell('cancel')}
      onClose={onClose}
      onSubmit={add}
      {...form}
    >
      <FieldRow>
        <TextField {...field('firstName')} autoComplete="off" />
        <TextField {...field('lastName')} autoComplete="off" />
      </FieldRow>
      <TextField {...field('email')} type="email" autoComplete="off" spellCheck={false} />
      <TextField {...field('phone')} type="tel" autoComplete="off" />
      <MailLanguageField />
    </FormDialog>
  );
}
