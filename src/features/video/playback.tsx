import { useEffect, useRef } from 'react';
import { styled } from '../../../styles/stitches';

const Player = styled('video', {
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  variants: {
    // A doctor needs the whole of the other picture. One's own can be cropped, and is expected in mirror image.
    own: { true: { objectFit: 'cover', scale: '-1 1' }, false: { objectFit: 'contain' } },
  },
});

interface PlaybackProps {
  readonly track: MediaStreamTrack;
  readonly label?: string;
  readonly own?: boolean;
}

/** Plays one track. A picture fills the box around it. */
export function Playback({ track, label, own = false }: PlaybackProps) {
  const player = useRef<HTMLVideoElement>(null);

  useEffect(() => {
    const element = player.current;
    if (!element) return;
    const play = () => void element.play().catch(() => {});
    const listening = new AbortController();
    element.srcObject = new MediaStream([track]);
    play();
    // A phone call or a headset's button pauses it, and some browsers then want a touch before it plays.
    element.addEventListener('pause', play, listening);
    addEventListener('click', play, listening);
    return () => {
      listening.abort();
      element.srcObject = null;
    };
  }, [track]);

  if (track.kind === 'audio') return <Player as="audio" ref={player} />;
  return <Player ref={player} own={own} aria-label={label} muted playsInline />;
}
