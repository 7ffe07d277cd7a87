import { useEffect, useRef, useState } from 'react';
import type texts from '../../../locales/en/file-preview.json';
import { hairline, styled } from '../../../styles/stitches';
import type { DownloadedFile } from '../../contract/bookings';
import { defineText } from '../../runtime/text';
import { Notice } from '../../ui/notice';
import { Skeleton } from '../../ui/skeleton';
import { blobOf } from './blob-of';
import { drawImage } from './draw-image';

const useText = defineText<typeof texts>(
  'file-preview',
  (language) => import(`../../../locales/${language}/file-preview.json`),
);

const Pages = styled('div', {
  display: 'grid',
  justifyItems: 'center',
  gap: '$3',
  padding: '$3',
  borderRadius: '$control',
  background: '$wash',
  canvas: { maxWidth: '100%', border: hairline, background: '#fff' },
  '&:empty': { display: 'none' },
});

/** Shows a picture or a PDF on canvases, which need no PDF viewer on the phone and no leave from the host's CSP. */
export function FilePreview({ file, label }: { readonly file: DownloadedFile; readonly label: string }) {
  const t = useText();
  const pages = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'drawing' | 'whole' | 'partial' | 'failed'>('drawing');

  useEffect(() => {
    const box = pages.current;
    const leaving = new AbortController();
    function addCanvas() {
      const canvas = document.createElement('canvas');
      if (!leaving.signal.aborted) box?.append(canvas);
      return canvas;
    }
    async function draw() {
      if (file.contentType !== 'application/pdf') return drawImage(blobOf(file), addCanvas(), 1600);
      const { drawPdf } = await import('./draw-pdf');
      return drawPdf(blobOf(file), addCanvas, leaving.signal);
    }
    draw().then(
      (leftOut) => leaving.signal.aborted || setState(leftOut ? 'partial' : 'whole'),
      () => leaving.signal.aborted || setState('failed'),
    );
    return () => {
      leaving.abort();
      box?.replaceChildren();
    };
  }, [file]);

  return (
    <>
      <Pages ref={pages} role="img" aria-label={label} css={state === 'failed' ? { display: 'none' } : {}} />
      {state === 'drawing' && <Skeleton heights={[320]} />}
      {(state === 'partial' || state === 'failed') && <Notice>{t(state)}</Notice>}
    </>
  );
}
