import { useStore } from 'zustand';
import { styled, wide } from '../../../styles/stitches';
import { useSubmit } from '../../blocks/submit/use-submit';
import { useShellText } from '../../runtime/shell-text';
import { Icon } from '../../ui/icon';
import { Hint, Stack } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import type { VideoCall } from './call/call';
import { CallButtons, DeviceButtons } from './call-button';
import { DarkPanel, Placeholder } from './dark-panel';
import { DeviceFields } from './device-fields';
import { DeviceHelp } from './device-help';
import { cameraIcon, cameraOffIcon } from './icons';
import { Playback } from './playback';
import { useText } from './text';

const Columns = styled('div', {
  display: 'grid',
  alignItems: 'start',
  gap: '$5',
  [wide]: { gridTemplateColumns: '3fr 2fr', gap: '$8' },
});

const Preview = styled('div', { position: 'relative', aspectRatio: '16 / 9' });

interface DeviceCheckProps {
  readonly call: VideoCall;
  readonly lead: string;
  onBack(): void;
}

export function DeviceCheck({ call, lead, onBack }: DeviceCheckProps) {
  const t = useText();
  const shell = useShellText();
  const { run, form } = useSubmit();
  const { devices } = call;
  const { tracks, trouble, isOpening } = useStore(devices.store);
  const isAsking = isOpening && !tracks.audio && !trouble.audio;

  async function join() {
    await call.join();
    // They have chosen to do without the camera, so its warning need not follow them in.
    if (trouble.video) devices.turn('video', false);
  }

  // There is no consultation without a microphone, so until it works the one button tries it again.
  const [action, act] = trouble.audio
    ? [shell('retry'), () => devices.open()]
    : [t(tracks.video || isOpening ? 'check.join' : 'check.joinWithSound'), join];

  return (
    <Screen
      name="video-check"
      title={t('check.title')}
      lead={lead}
      action={action}
      actionDisabled={isAsking}
      onSubmit={() => run(act)}
      onBack={onBack}
      {...form}
    >
      <DeviceHelp devices={devices} retry={trouble.audio ? undefined : shell('retry')} />
      <Columns>
        <DarkPanel>
          <Preview>
            {tracks.video ? (
              <Playback track={tracks.video} label={t('ownPicture')} own />
            ) : (
              <Placeholder>
                <Icon path={isOpening ? cameraIcon : cameraOffIcon} size={32} />
                {t(isAsking ? 'check.allow' : isOpening ? 'check.starting' : 'check.cameraOff')}
              </Placeholder>
            )}
          </Preview>
          <CallButtons>
            <DeviceButtons devices={devices} />
          </CallButtons>
        </DarkPanel>
        <Stack>
          <DeviceFields devices={devices} />
          <Hint>{t('check.private')}</Hint>
        </Stack>
      </Columns>
    </Screen>
  );
}
