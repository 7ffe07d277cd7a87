import { useEffect, useId, useState } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { previewPath } from '../../../../contract/widget-codes';
import { LANGUAGE_PARAMETER } from '../../../../domain/language';
import { writeStored } from '../../../../runtime/storage';
import { useLanguage } from '../../../../runtime/text';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { Hint, Row } from '../../../../ui/layout';
import { Pill } from '../../../../ui/pill';
import { useText } from '../text';

const widths = { phone: 375, wide: 1080 };

const Stage = styled('div', {
  height: 'max(240px, 90dvh - 220px)',
  '@media (max-width: 767px)': { height: 'max(240px, 90dvh - 270px)' },
  overflow: 'hidden',
  borderRadius: '$card',
  background: '$wash',
  iframe: { display: 'block', margin: '0 auto', border: 0, transformOrigin: '0 0', outline: hairline },
});

interface PreviewProps {
  readonly code: string;
  readonly isTestMode: boolean;
  onClose(): void;
}

/** The real widget, under a code that shows unsaved settings. */
export function PreviewDialog({ code, isTestMode, onClose }: PreviewProps) {
  const t = useText();
  const language = useLanguage();
  const group = useId();
  const [size, setSize] = useState<keyof typeof widths>(innerWidth < 768 ? 'phone' : 'wide');
  const [room, setRoom] = useState(widths.wide);
  const scale = Math.min(1, room / widths[size]);

  // The widget keeps a draft booking under each code, and this one is never used again.
  useEffect(
    () => () => {
      writeStored('localStorage', code, null);
      writeStored('sessionStorage', code, null);
    },
    [code],
  );

  function measure(stage: HTMLDivElement) {
    const observer = new ResizeObserver(() => setRoom(stage.clientWidth || widths.wide));
    observer.observe(stage);
    // The dialog's own width suits a form, and that code is in the widget's first download.
    stage.closest('dialog')?.style.setProperty('width', `min(100%, ${widths.wide + 50}px)`);
    return () => observer.disconnect();
  }

  return (
    <Dialog title={t('form.preview')} onClose={onClose}>
      <Row spread wraps>
        <Hint css={{ flex: '1 1 240px' }}>
          {t('preview.hint')} {isTestMode && t('preview.testMode')}
        </Hint>
        <Row gap={2} role="radiogroup" aria-label={t('preview.width')}>
          {(['phone', 'wide'] as const).map((each) => (
            <Pill key={each} name={group} checked={each === size} onChange={() => setSize(each)}>
              {t(`preview.${each}`)}
            </Pill>
          ))}
        </Row>
      </Row>
      <Stage ref={measure}>
        <iframe
          title={t('form.preview')}
          src={`${previewPath(code)}?${LANGUAGE_PARAMETER}=${language}`}
          style={{ width: widths[size], height: `${100 / scale}%`, transform: `scale(${scale})` }}
        />
      </Stage>
      <Button onClick={onClose} css={{ alignSelf: 'flex-end' }}>
        {t('form.keepEditing')}
      </Button>
    </Dialog>
  );
}
