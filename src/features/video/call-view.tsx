import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { keyframes, medium, styled } from '../../../styles/stitches';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { alertIcon, Icon } from '../../ui/icon';
import { Text, Unseen } from '../../ui/layout';
import type { VideoCall } from './call/call';
import { type Status, statusOf } from './call/call-state';
import { noTracks } from './call/tracks';
import { dark, Placeholder } from './dark-panel';
import { cameraOffIcon, mutedIcon, pauseIcon } from './icons';
import { Playback } from './playback';
import { useText } from './text';

/** How long connecting may take before a fresh start is offered. */
const PATIENCE = 20_000;

const View = styled('div', { position: 'relative', height: 'clamp(380px, 100svh - 400px, 620px)' });

const Message = styled(Placeholder, {
  // Clear of the small picture in the corner.
  paddingTop: 104,
  [medium]: { paddingTop: '$4' },
  '[role=status]': { display: 'grid', gap: '$1', maxWidth: 380 },
  button: { marginTop: '$2' },
});

const spin = keyframes({ to: { rotate: '1turn' } });

const Spinner = styled('span', {
  width: 40,
  height: 40,
  border: `3px solid ${dark.raised}`,
  borderTopColor: dark.text,
  borderRadius: '50%',
  animation: `${spin} 1s linear infinite`,
});

const Own = styled('div', {
  position: 'absolute',
  top: '$3',
  right: '$3',
  width: 84,
  height: 104,
  overflow: 'hidden',
  borderRadius: '$control',
  background: dark.raised,
  boxShadow: '0 0 0 1px #fff3',
  [medium]: { width: 176, height: 110 },
});

const NameTag = styled('p', {
  position: 'absolute',
  left: '$3',
  bottom: '$3',
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  maxWidth: 'calc(100% - 24px)',
  padding: '$1 $3',
  borderRadius: 16,
  background: '#000b',
  fontSize: '$small',
  fontWeight: 500,
});

function useIsSlow(status: Status): boolean {
  const [isSlow, setIsSlow] = useState(false);
  const isTrying = status === 'connecting' || status === 'reconnecting';
  useEffect(() => {
    if (!isTrying) return;
    const timer = setTimeout(setIsSlow, PATIENCE, true);
    return () => {
      clearTimeout(timer);
      setIsSlow(false);
    };
  }, [isTrying]);
  return isSlow;
}

function Emblem({ status, name }: { readonly status: Status; readonly name: string }) {
  if (status === 'connecting' || status === 'reconnecting') return <Spinner />;
  if (status === 'paused') return <Icon path={pauseIcon} size={48} />;
  if (status === 'lost') return <Icon path={alertIcon} size={40} />;
  return <Avatar name={name} size={72} />;
}

interface CallViewProps {
  readonly call: VideoCall;
  /** The other side's. */
  readonly name: string;
  onReconnect(): void;
}

/** The other person, or else why they cannot be seen, with one's own picture in the corner. */
export function CallView({ call, name, onReconnect }: CallViewProps) {
  const t = useText();
  const state = useStore(call.store);
  const camera = useStore(call.devices.store, ({ tracks }) => tracks.video);
  const status = statusOf(state);
  const isSlow = useIsSlow(status);
  const { audio, video } = status === 'live' ? state.received : noTracks;

  function words(): [title: string, text: string] {
    if (status === 'live') return ['', video ? '' : t('call.cameraOff', { name })];
    if (status === 'paused' || status === 'waiting') {
      return [t(`${call.side}.${status}.title`, { name }), t(`${call.side}.${status}.text`, { name })];
    }
    return [t(`status.${status}.title`), t(isSlow ? 'call.slow' : `status.${status}.text`, { name })];
  }
  const [title, text] = words();

  return (
    <View>
      {audio && <Playback track={audio} />}
      {video && <Playback track={video} label={t('call.picture', { name })} />}
      <Message>
        {!video && <Emblem status={status} name={name} />}
        <div role="status">
          {title && (
            <Text size="large" strong css={{ color: dark.text }}>
              {title}
            </Text>
          )}
          {text && <p>{text}</p>}
          {status === 'live' && <Unseen>{t('call.connected', { name })}</Unseen>}
        </div>
        {(isSlow || status === 'lost') && (
          <Button look="primary" onClick={onReconnect}>
            {t('call.reconnect')}
          </Button>
        )}
      </Message>
      {status === 'live' && (
        <NameTag role="status">
          {!audio && <Icon path={mutedIcon} size={16} />}
          {audio ? name : t('call.muted', { name })}
        </NameTag>
      )}
      <Own>
        {camera ? (
          <Playback track={camera} label={t('ownPicture')} own />
        ) : (
          <Placeholder>
            <Icon path={cameraOffIcon} size={24} />
          </Placeholder>
        )}
      </Own>
    </View>
  );
}
