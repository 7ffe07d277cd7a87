import { useStore } from 'zustand';
import { styled } from '../../../styles/stitches';
import { Icon } from '../../ui/icon';
import type { Devices } from './call/devices';
import { kinds } from './call/tracks';
import { dark } from './dark-panel';
import { cameraIcon, cameraOffIcon, microphoneIcon, mutedIcon } from './icons';
import { useText } from './text';

export const CallButtons = styled('div', {
  display: 'flex',
  alignItems: 'flex-start',
  justifyContent: 'center',
  padding: '$3 $1',
});

const Round = styled('button', {
  display: 'grid',
  justifyItems: 'center',
  gap: '$1',
  flex: '0 1 96px',
  minWidth: 0,
  padding: '0 $1',
  border: 0,
  borderRadius: '$control',
  background: 'none',
  fontSize: 12,
  fontWeight: 500,
  lineHeight: 1.25,
  cursor: 'pointer',
  span: {
    display: 'grid',
    placeItems: 'center',
    width: 48,
    height: 48,
    border: '1px solid transparent',
    borderRadius: '50%',
  },
  '&:hover span': { opacity: 0.85 },
  variants: {
    tone: {
      plain: { span: { background: dark.raised } },
      lit: { span: { background: dark.text, color: dark.ground } },
      danger: { span: { background: '#d92d20' } },
    },
  },
});

interface CallButtonProps {
  readonly icon: string;
  readonly label: string;
  readonly tone?: 'plain' | 'lit' | 'danger';
  onClick(): void;
}

export function CallButton({ icon, label, tone = 'plain', onClick }: CallButtonProps) {
  return (
    <Round type="button" tone={tone} onClick={onClick}>
      <span>
        <Icon path={icon} size={22} />
      </span>
      {label}
    </Round>
  );
}

const icons = {
  audio: { on: microphoneIcon, off: mutedIcon },
  video: { on: cameraIcon, off: cameraOffIcon },
};

/** Mute, and camera off. A device that does not work shows as off, and turning it on tries it again. */
export function DeviceButtons({ devices }: { readonly devices: Devices }) {
  const t = useText();
  const { isOn, trouble } = useStore(devices.store);

  return kinds.map((kind) => {
    const works = isOn[kind] && !trouble[kind];
    return (
      <CallButton
        key={kind}
        icon={icons[kind][works ? 'on' : 'off']}
        label={t(`${kind}.${works ? 'turnOff' : 'turnOn'}`)}
        tone={works ? 'plain' : 'lit'}
        onClick={() => devices.turn(kind, !works)}
      />
    );
  });
}
