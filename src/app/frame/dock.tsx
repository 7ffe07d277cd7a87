import { useEffect } from 'react';
import { useStore } from 'zustand';
import { keyframes, styled } from '../../../styles/stitches';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';

const slide = keyframes({ from: { translate: '-100%' }, to: { translate: '250%' } });

const LoadingBar = styled('div', {
  position: 'absolute',
  top: 0,
  zIndex: 2,
  width: '40%',
  height: 3,
  background: '$text',
  opacity: 0.45,
  // It starts out of sight, so a quick call shows nothing.
  animation: `${slide} 1.1s .15s ease-in-out infinite backwards`,
});

/** Has no height. What it holds floats above the action bar, in whatever part of the widget is in view. */
const Anchor = styled('div', { position: 'sticky', bottom: 'var(--unseen-below, 0px)', zIndex: 2 });

const Floating = styled('div', {
  position: 'absolute',
  inset: 'auto $space$4 84px',
  display: 'grid',
  justifyItems: 'center',
  gap: '$2',
  pointerEvents: 'none',
  p: {
    padding: '$3 $4',
    borderRadius: '$control',
    background: '$text',
    color: '$surface',
    fontSize: '$small',
  },
});

/** The loading bar and the toast. */
export function Dock() {
  const t = useShellText();
  const language = useLanguage();
  const { activity } = useScope();
  const { calls, toast } = useStore(activity);

  // A toast comes worded, and so goes with its language.
  useEffect(() => () => activity.setState({ toast: '' }), [activity, language]);

  return (
    <>
      {calls > 0 && <LoadingBar role="progressbar" aria-label={t('loading')} />}
      <Anchor>
        <Floating>
          <div role="status">{toast && <p>{toast}</p>}</div>
        </Floating>
      </Anchor>
    </>
  );
}
