import { useEffect, useState } from 'react';
import { styled } from '../../../styles/stitches';
import { Hint, Stack } from '../../ui/layout';
import { useText } from './text';

const BARS = 16;
/** In decibels. Anything quieter lights no bar. */
const FLOOR = -50;

const Bars = styled('div', { display: 'flex', gap: '$1' });

const Bar = styled('span', {
  flex: 1,
  height: 8,
  borderRadius: 4,
  background: '$border',
  variants: { lit: { true: { background: '$link', forcedColorAdjust: 'none' } } },
});

/** Shows how loud a microphone is, and says so in words once it has picked something up. */
export function MicrophoneLevel({ track }: { readonly track: MediaStreamTrack }) {
  const t = useText();
  const [lit, setLit] = useState(0);
  const [heard, setHeard] = useState<MediaStreamTrack>();

  useEffect(() => {
    const context = new AudioContext();
    const analyser = new AnalyserNode(context, { fftSize: 4096 });
    const samples = new Float32Array(analyser.fftSize);
    context.createMediaStreamSource(new MediaStream([track])).connect(analyser);

    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const bars = Math.round(BARS * (1 - (20 * Math.log10(peak)) / FLOOR));
      // It falls slowly, or speech would flicker.
      setLit((before) => Math.max(bars, before - 2, 0));
      if (bars > BARS / 4) setHeard(track);
    }, 80);
    return () => {
      clearInterval(timer);
      void context.close();
    };
  }, [track]);

  return (
    <Stack gap={2}>
      <Bars aria-hidden="true">
        {[...Array(BARS).keys()].map((place) => (
          <Bar key={place} lit={place < lit} />
        ))}
      </Bars>
      <Hint role="status">{t(heard === track ? 'check.heard' : 'check.speak')}</Hint>
    </Stack>
  );
}
