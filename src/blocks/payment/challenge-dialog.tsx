import { useEffect, useEffectEvent, useRef } from 'react';
import { styled } from '../../../styles/stitches';
import type { FromCardFrame, ToCardFrame } from '../../contract/card-frame';
import { useLanguage } from '../../runtime/text';
import { Dialog } from '../../ui/dialog';
import { Hint } from '../../ui/layout';
import { useApprovalText } from './approval-text';
import { useFrameAddress } from './use-frame-address';

// A bank's page is at least 250 by 400, and the gateway draws its own margin and Cancel around it.
const Frame = styled('iframe', {
  display: 'block',
  width: '100%',
  height: 'clamp(460px, 100dvh - 240px, 660px)',
  border: 0,
  borderRadius: '$control',
  background: '$wash',
  colorScheme: 'light',
});

interface ChallengeDialogProps {
  readonly secret: string;
  onDone(hasPassed: boolean): void;
}

export function ChallengeDialog({ secret, onDone }: ChallengeDialogProps) {
  const t = useApprovalText();
  const language = useLanguage();
  const { origin, src } = useFrameAddress();
  const frame = useRef<HTMLIFrameElement>(null);

  const hear = useEffectEvent(({ data, origin: sender, source }: MessageEvent<FromCardFrame>) => {
    const inside = frame.current?.contentWindow;
    if (sender !== origin || !inside || source !== inside) return;
    if (data.type === 'loaded')
      inside.postMessage({ type: 'challenge', secret, language } satisfies ToCardFrame, origin);
    if (data.type === 'challenged') onDone(data.passed);
    if (data.type === 'escape') onDone(false);
  });

  useEffect(() => {
    const listener = (event: MessageEvent<FromCardFrame>) => hear(event);
    addEventListener('message', listener);
    return () => removeEventListener('message', listener);
  }, []);

  return (
    <Dialog title={t('challenge.title')} onClose={() => onDone(false)}>
      <Hint>{t('challenge.hint')}</Hint>
      <Frame ref={frame} title={t('challenge.frame')} src={src} referrerPolicy="origin" />
    </Dialog>
  );
}
