import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { hairline, styled } from '../../../styles/stitches';
import type { Embed } from '../../blocks/snippet/embed';
import { styleOf } from '../../blocks/snippet/embed';
import { PREVIEW_PATH } from '../../contract/builder';
import { useScope } from '../../runtime/scope';
import { useLanguage } from '../../runtime/text';
import { Hint, Row, Stack } from '../../ui/layout';
import { Segments } from './segments';
import { useText } from './text';

const widths = { phone: 375, desktop: 1040 };
const icons = { phone: 'M7 3h10v18H7zM11 18h2', desktop: 'M3 5h18v11H3zM9 20h6M12 16v4' };
const heights = { phone: 640, desktop: 720 };

const Stage = styled('div', { display: 'flex', justifyContent: 'center' });

const Device = styled('div', {
  flex: 'none',
  overflow: 'clip',
  borderRadius: 12,
  outline: hairline,
  boxShadow: '0 8px 28px #0001',
  '&:has(:focus-visible)': { outline: '2px solid $link' },
  iframe: { display: 'block', border: 0, transformOrigin: '0 0' },
});

/** Changes the element in place where it can, so that the client stays on their step while the look changes. */
function show(page: Document, embed: Embed) {
  const { code, 'service-id': service, display, isolated } = embed.attributes;
  const identity = JSON.stringify([embed.element, code, service, display, isolated]);
  const old = page.body.firstElementChild;
  const kept = old !== null && page.body.dataset.shows === identity;
  const element = (kept ? old : page.createElement(`wellness-${embed.element}`)) as HTMLElement;

  // The public address may not be the one that the builder was opened at.
  const attributes = { ...embed.attributes, api: location.origin };
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries<string | true>(attributes)) {
    element.setAttribute(name, value === true ? '' : value);
  }
  element.style.cssText = styleOf(embed);
  if (kept) return;

  page.body.dataset.shows = identity;
  page.body.replaceChildren(element);
  // The draft still holds the service that was shown before.
  if (old?.hasAttribute('service-id') && !service) (element as HTMLElement & { reset(): void }).reset();
}

/** The real element, in a frame as wide as the device, so that dialogs and sheets behave as they will there. */
export function Preview({ embed }: { readonly embed: Embed }) {
  const t = useText();
  const language = useLanguage();
  const { toast } = useScope();
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [chosen, setChosen] = useState<keyof typeof widths>();
  const [page, setPage] = useState<Document | null>(null);
  const device = chosen ?? (room < 600 ? 'phone' : 'desktop');
  const scale = Math.min(1, room / widths[device]) || 1;

  useLayoutEffect(() => {
    const box = stage.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setRoom(box.clientWidth));
    observer.observe(box);
    setRoom(box.clientWidth);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!page) return;
    const scheme = { dark: 'dark', auto: 'light dark' }[String(embed.attributes.theme)] ?? 'light';
    page.documentElement.lang = language;
    page.documentElement.style.cssText = `color-scheme: ${scheme}; background: Canvas`;
    page.body.style.padding = device === 'phone' ? '12px' : '24px';
    show(page, embed);
  }, [page, embed, language, device]);

  function onLoad(frame: HTMLIFrameElement) {
    const loaded = frame.contentDocument;
    if (loaded?.location.pathname !== PREVIEW_PATH) {
      // A link in the element has led away.
      frame.src = PREVIEW_PATH;
      return;
    }
    loaded.addEventListener('wellness-state-selected', (event) => {
      event.preventDefault();
      toast(t('wouldOpen', { url: (event as CustomEvent<{ url: string }>).detail.url }));
    });
    loaded.addEventListener('wellness-selected', (event) => {
      event.preventDefault();
      toast(t('wouldBook'));
    });
    setPage(loaded);
  }

  return (
    <Stack as="section" gap={3} aria-labelledby="preview">
      <Row spread wraps>
        <h2 id="preview">{t('preview')}</h2>
        <Segments
          label={t('device')}
          options={['phone', 'desktop']}
          value={device}
          icons={icons}
          nameOf={(each) => t(`devices.${each}`)}
          onChange={setChosen}
        />
      </Row>
      <Stage ref={stage}>
        <Device style={{ width: widths[device] * scale, height: heights[device] * scale, maxWidth: '100%' }}>
          <iframe
            title={t('preview')}
            src={PREVIEW_PATH}
            style={{ width: widths[device], height: heights[device], scale: String(scale) }}
            onLoad={({ currentTarget }) => onLoad(currentTarget)}
          />
        </Device>
      </Stage>
      <Hint css={{ textAlign: 'center' }}>{t('live')}</Hint>
    </Stack>
  );
}
