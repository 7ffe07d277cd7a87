import { useState } from 'react';
import { useSubmit } from '../../../blocks/form/use-submit';
import { useText } from '../../../blocks/profile/text';
import {
  type ClientStatus,
  clientStatuses,
  getDeskProfile,
  setClientStatus,
} from '../../../contract/desk/client-records';
import { may } from '../../../domain/permissions';
import { useShellText } from '../../../runtime/shell-text';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { FormDialog } from '../../../ui/form-dialog';
import { ItemRow } from '../../../ui/item-row';
import { Hint, Stack, Text } from '../../../ui/layout';
import { useDesk } from '../context';

interface AccountStatusProps {
  readonly clientId: string;
  readonly status: ClientStatus;
}

/** Whether a client may book, and the way to change that. */
export function AccountStatus({ clientId, status }: AccountStatusProps) {
  const t = useText();
  const shell = useShellText();
  const mayChange = may(useDesk().staff, 'bookings.change');
  const [changing, setChanging] = useState(false);

  return (
    <ItemRow title={t(`status.${status}.name`)} hint={status !== 'active' && t(`status.${status}.hint`)}>
      {mayChange && (
        <Button
          look="link"
          aria-label={`${shell('change')} (${t('status.title')})`}
          onClick={() => setChanging(true)}
        >
          {shell('change')}
        </Button>
      )}
      {changing && <StatusDialog clientId={clientId} status={status} onClose={() => setChanging(false)} />}
    </ItemRow>
  );
}

function StatusDialog({ clientId, status, onClose }: AccountStatusProps & { onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { run, form } = useSubmit();
  const [chosen, choose] = useState(status);

  const save = () =>
    run(async () => {
      await send(setClientStatus, { clientId, status: chosen });
      await refresh(getDeskProfile);
      onClose();
    });

  return (
    <FormDialog
      title={t('status.title')}
      action={shell('save')}
      dismiss={shell('cancel')}
      onClose={onClose}
      onSubmit={save}
      {...form}
    >
      <Stack gap={2} role="radiogroup" aria-label={t('status.title')}>
        {clientStatuses.map((each) => (
          <Choice key={each} name="status" checked={each === chosen} onChange={() => choose(each)}>
            <Stack gap={0}>
              <Text strong>{t(`status.${each}.name`)}</Text>
              <Hint>{t(`status.${each}.hint`)}</Hint>
            </Stack>
          </Choice>
        ))}
      </Stack>
    </FormDialog>
  );
}
