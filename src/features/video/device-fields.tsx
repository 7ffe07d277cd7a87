import { useStore } from 'zustand';
import { SelectField } from '../../ui/field';
import { Stack } from '../../ui/layout';
import type { Devices } from './call/devices';
import type { Kind } from './call/tracks';
import { MicrophoneLevel } from './microphone-level';
import { useText } from './text';

function DeviceField({ devices, kind }: { readonly devices: Devices; readonly kind: Kind }) {
  const t = useText();
  const { tracks, choices, chosen } = useStore(devices.store);
  if (choices[kind].length === 0) return null;

  return (
    <SelectField
      name={kind}
      label={t(`${kind}.name`)}
      value={chosen[kind] || tracks[kind]?.getSettings().deviceId || ''}
      onChange={(event) => devices.choose(kind, event.target.value)}
    >
      {choices[kind].map(({ deviceId, label }, place) => (
        <option key={deviceId} value={deviceId}>
          {label || `${t(`${kind}.name`)} ${place + 1}`}
        </option>
      ))}
    </SelectField>
  );
}

/** The choice of camera and microphone. */
export function DeviceFields({ devices }: { readonly devices: Devices }) {
  const microphone = useStore(devices.store, ({ tracks, isOn }) => isOn.audio && tracks.audio);
  return (
    <Stack>
      <DeviceField devices={devices} kind="video" />
      <DeviceField devices={devices} kind="audio" />
      {microphone && <MicrophoneLevel track={microphone} />}
    </Stack>
  );
}
