import { useState } from 'react';
import { useStore } from 'zustand';
import { useSubmit } from '../../blocks/submit/use-submit';
import { Button, IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FormDialog } from '../../ui/form-dialog';
import { Screen } from '../../ui/screen';
import type { VideoCall } from './call/call';
import { CallButton, CallButtons, DeviceButtons } from './call-button';
import { CallView } from './call-view';
import { DarkPanel, dark } from './dark-panel';
import { DeviceFields } from './device-fields';
import { DeviceHelp } from './device-help';
import { hangUpIcon, leaveIcon, pauseIcon, resumeIcon, settingsIcon } from './icons';
import { useText } from './text';

interface DialogProps {
  readonly call: VideoCall;
  onClose(): void;
}

function EndDialog({ call, onClose }: DialogProps) {
  const t = useText();
  const { formFor } = useSubmit();
  return (
    <FormDialog
      title={t('end.title')}
      action={t('call.end')}
      dismiss={t('end.dismiss')}
      onClose={onClose}
      {...formFor(() => call.control('end'))}
    >
      <p>{t('end.text')}</p>
    </FormDialog>
  );
}

function DevicesDialog({ call, onClose }: DialogProps) {
  const t = useText();
  return (
    <Dialog title={t('call.devices')} onClose={onClose}>
      <DeviceHelp devices={call.devices} />
      <DeviceFields devices={call.devices} />
      <Button look="primary" onClick={onClose}>
        {t('call.done')}
      </Button>
    </Dialog>
  );
}

const inCorner = {
  position: 'absolute',
  top: '$3',
  left: '$3',
  borderRadius: '50%',
  '&, &:hover:not(:disabled)': { background: dark.raised },
};

interface CallScreenProps {
  readonly call: VideoCall;
  /** The other side's name, until the room gives a newer one. */
  readonly expected: string;
  onLeave(): void;
}

export function CallScreen({ call, expected, onLeave }: CallScreenProps) {
  const t = useText();
  const { run, form } = useSubmit();
  const [dialog, setDialog] = useState<'devices' | 'end'>();
  const { room, peer, doctorName } = useStore(call.store);
  const isDoctor = call.side === 'doctor';
  const isPaused = room === 'paused';
  const name = (isDoctor ? peer?.name : doctorName) || expected;
  const close = () => setDialog(undefined);

  return (
    <Screen name="video-call" title={t('call.title')} {...form}>
      <DeviceHelp devices={call.devices} retry={t('call.reconnect')} />
      <DarkPanel>
        <CallView call={call} name={name} onReconnect={() => run(call.join)} />
        <IconButton
          icon={settingsIcon}
          label={t('call.devices')}
          css={inCorner}
          onClick={() => setDialog('devices')}
        />
        <CallButtons css={{ borderTop: `1px solid ${dark.raised}` }}>
          <DeviceButtons devices={call.devices} />
          {isDoctor && (
            <CallButton
              icon={isPaused ? resumeIcon : pauseIcon}
              label={t(isPaused ? 'call.resume' : 'call.pause')}
              tone={isPaused ? 'lit' : 'plain'}
              onClick={() => run(() => call.control(isPaused ? 'resume' : 'pause'))}
            />
          )}
          <CallButton
            icon={isDoctor ? leaveIcon : hangUpIcon}
            label={t('call.leave')}
            tone={isDoctor ? 'plain' : 'danger'}
            onClick={onLeave}
          />
          {isDoctor && (
            <CallButton
              icon={hangUpIcon}
              label={t('call.end')}
              tone="danger"
              onClick={() => setDialog('end')}
            />
          )}
        </CallButtons>
      </DarkPanel>
      {dialog === 'devices' && <DevicesDialog call={call} onClose={close} />}
      {dialog === 'end' && <EndDialog call={call} onClose={close} />}
    </Screen>
  );
}
