import { useState } from 'react';
import { readForm, useSubmit } from '../../../../blocks/submit/use-submit';
import { type ApiKey, addKey, listKeys, removeKey } from '../../../../contract/desk/api-keys';
import { type KeyRole, keyRoles } from '../../../../domain/permissions';
import { useShellText } from '../../../../runtime/shell-text';
import { refresh } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { SelectField, TextField } from '../../../../ui/field';
import { FormDialog } from '../../../../ui/form-dialog';
import { labeledOptions } from '../../../../ui/options';
import { ActFrame } from '../../act-frame';
import { CopyField } from '../../connections/copy-field';
import { useDesk } from '../../context';
import { BusinessesField } from '../staff/businesses-field';
import { useStaffText } from '../staff/text';
import { useApiText } from './text';

export interface MadeKey {
  name: string;
  token: string;
}

interface AddKeyProps {
  readonly worksEverywhere: boolean;
  onMade(made: MadeKey): void;
  onClose(): void;
}

export function AddKeyDialog({ worksEverywhere, onMade, onClose }: AddKeyProps) {
  const t = useApiText();
  const staffText = useStaffText();
  const send = useSend();
  const { business } = useDesk();
  const [role, setRole] = useState<KeyRole>('receptionist');
  const [businesses, setBusinesses] = useState<string[] | null>([business.code]);
  const { formFor, field } = useSubmit(
    { name: t('keys.name'), role: t('keys.role'), businesses: staffText('businesses') },
    { 'desk.keyExists': 'name' },
  );
  async function make(values: Record<string, FormDataEntryValue>) {
    const grant = readForm(addKey.input, { ...values, businesses });
    onMade({ name: grant.name, token: (await send(addKey, grant)).key });
    await refresh(listKeys);
  }
  return (
    <FormDialog title={t('keys.add')} onClose={onClose} {...formFor(make)}>
      <TextField {...field('name')} hint={t('keys.nameHint')} autoComplete="off" />
      <SelectField
        {...field('role')}
        hint={t(`keys.may.${role}`)}
        value={role}
        onChange={({ target }) => setRole(target.value as KeyRole)}
      >
        {labeledOptions(keyRoles, (each) => staffText(`role.${each}`))}
      </SelectField>
      <BusinessesField
        {...field('businesses')}
        worksEverywhere={worksEverywhere}
        value={businesses}
        onChange={setBusinesses}
      />
    </FormDialog>
  );
}

export function MadeKeyDialog({ name, token, onClose }: MadeKey & { onClose(): void }) {
  const t = useApiText();
  const staffText = useStaffText();
  return (
    <Dialog title={t('keys.shown', { name })} onClose={onClose}>
      <p>{t('keys.once')}</p>
      <CopyField name="key" label={t('keys.key')} hint={t('keys.keyHint')} value={token} />
      {/* The second half of a double press on the dialog before must not close this one. */}
      <Button look="primary" onClick={({ detail }) => detail < 2 && onClose()}>
        {staffText('link.done')}
      </Button>
    </Dialog>
  );
}

export function RemoveKeyDialog({
  apiKey: { id, name },
  onClose,
}: {
  readonly apiKey: ApiKey;
  onClose(): void;
}) {
  const t = useApiText();
  const staffText = useStaffText();
  const shell = useShellText();
  const send = useSend();
  const { formFor } = useSubmit();
  async function remove() {
    await send(removeKey, { keyId: id });
    await refresh(listKeys);
    onClose();
  }
  return (
    <ActFrame
      title={staffText('removeTitle', { name })}
      action={shell('remove')}
      onClose={onClose}
      {...formFor(remove)}
    >
      <p>{t('keys.removeText')}</p>
    </ActFrame>
  );
}
