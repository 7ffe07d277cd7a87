import { useStore } from 'zustand';
import { Button } from '../../ui/button';
import { Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import type { Devices } from './call/devices';
import { kinds } from './call/tracks';
import { useText } from './text';

interface DeviceHelpProps {
  readonly devices: Devices;
  /** The words on a button that tries the device again. */
  readonly retry?: string | undefined;
}

/** Says what is wrong with the camera or the microphone, and what to do about it. */
export function DeviceHelp({ devices, retry }: DeviceHelpProps) {
  const t = useText();
  const { trouble, isOpening } = useStore(devices.store);
  const subjects = trouble.audio === trouble.video ? (['both'] as const) : kinds;

  return subjects.map((subject) => {
    const reason = trouble[subject === 'both' ? 'audio' : subject];
    if (!reason) return null;
    return (
      <Notice key={subject} tone="danger">
        <Text strong>{t(`${subject}.${reason === 'insecure' ? 'denied' : reason}`)}</Text>
        <p>{t(`help.${reason}`)}</p>
        {retry && (
          <Button
            css={{ marginTop: '$2' }}
            busy={isOpening}
            onClick={() => devices.open(subject === 'both' ? kinds : [subject])}
          >
            {retry}
          </Button>
        )}
      </Notice>
    );
  });
}
