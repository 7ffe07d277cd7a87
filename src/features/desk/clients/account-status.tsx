import { useState } from 'react';
import { useText } from '../../../blocks/profile/text';
import { useSubmit } from '../../../blocks/submit/use-submit';
import {
  type ClientStatus,
  cancelClientVisits,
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
import { CheckField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { ItemRow } from '../../../ui/item-row';
import { Hint, Stack, Text } from '../../../ui/layout';
import { changing } from '../booking/changing';
import { useDesk } from '../context';

interface AccountStatusProps {
  readonly clientId: string;
  readonly status: ClientStatus;
  readonly visitsToCome: number;
}

/** Whether a client may book, and the way to change that. */
export function AccountStatus(props: AccountStatusProps) {
  const { status } = props;
  const t = useText();
  const shell = useShellText();
  const mayChange = may(useDesk().staff, 'bookings.change');
  const [isChanging, setChanging] = useState(false);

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
      {isChanging && <StatusDialog {...props} onClose={() => setChanging(false)} />}
    </ItemRow>
  );
}

function StatusDialog({ clientId, status, visitsToCome, onClose }: AccountStatusProps & { onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { formFor } = useSubmit();
  const [chosen, choose] = useState(status);

  async function save({ cancelsVisits }: Record<string, unknown>) {
    await send(setClientStatus, { clientId, status: chosen });
    if (cancelsVisits) await changing(send(cancelClientVisits, { clientId }));
    await refresh(getDeskProfile);
    onClose();
  }

  return (
    <FormDialog title={t('status.title')} action={shell('save')} onClose={onClose} {...formFor(save)}>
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
      {chosen === 'inactive' && visitsToCome > 0 && (
        <CheckField name="cancelsVisits" label={t('status.cancelVisits', { count: visitsToCome })} />
      )}
    </FormDialog>
  );
}

export function useStatusName() {
  const t = useText();
  return (status: ClientStatus) => t(`status.${status}.name`);
}
