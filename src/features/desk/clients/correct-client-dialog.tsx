import { useState } from 'react';
import { readForm } from '../../../blocks/submit/use-submit';
import { correctClient, type DeskClient } from '../../../contract/desk/clients';
import { useShellText } from '../../../runtime/shell-text';
import { useSend } from '../../../runtime/use-send';
import { FormDialog } from '../../../ui/form-dialog';
import { changingClient } from './changing';
import { ClientFields, readClient, unlessBlank, useClientForm } from './client-fields';
import { useClientText } from './text';

export function CorrectClientDialog({ client, onClose }: { readonly client: DeskClient; onClose(): void }) {
  const t = useClientText();
  const shell = useShellText();
  const send = useSend();
  const [shown] = useState(client);
  const { formFor, field } = useClientForm();
  async function save(values: Record<string, unknown>) {
    const typed = readClient(values);
    const keepsEmail = (typed.email ?? '') === shown.email && typed.sharesEmail === shown.sharesEmail;
    const lastName = shown.lastName ? values.lastName : unlessBlank(values.lastName);
    const input = { ...typed, lastName, keepsEmail, clientId: client.id, phone: unlessBlank(values.phone) };
    await changingClient(send(correctClient, readForm(correctClient.input, input)));
    onClose();
  }
  return (
    <FormDialog title={t('correct')} action={shell('save')} onClose={onClose} {...formFor(save)}>
      <ClientFields field={field} client={shown} />
    </FormDialog>
  );
}
