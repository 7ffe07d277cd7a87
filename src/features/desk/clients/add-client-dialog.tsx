import { readForm } from '../../../blocks/submit/use-submit';
import { addDeskClient } from '../../../contract/desk/clients';
import { useShellText } from '../../../runtime/shell-text';
import { useSend } from '../../../runtime/use-send';
import { FormDialog } from '../../../ui/form-dialog';
import { useText } from '../text';
import { ClientFields, readClient, useClientForm } from './client-fields';
import { MailLanguageField } from './mail-language-field';

interface AddClientProps {
  readonly sought: string;
  onAdded(id: string): void;
  onClose(): void;
}

export function AddClientDialog({ sought, onAdded, onClose }: AddClientProps) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { formFor, field } = useClientForm();
  const add = async (values: Record<string, unknown>) =>
    onAdded((await send(addDeskClient, readForm(addDeskClient.input, readClient(values)))).id);

  return (
    <FormDialog title={t('client.add')} action={shell('save')} onClose={onClose} {...formFor(add)}>
      <ClientFields field={field} sought={sought} />
      <MailLanguageField />
    </FormDialog>
  );
}
