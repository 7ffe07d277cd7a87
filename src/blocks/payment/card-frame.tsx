import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from 'react';
import { styled } from '../../../styles/stitches';
import { ApiError } from '../../client/api-error';
import type { CardFrameLook, FromCardFrame, ToCardFrame } from '../../contract/card-frame';
import { useHost } from '../../runtime/context';
import { useLanguage } from '../../runtime/text';
import { useText } from './text';
import { useFrameAddress } from './use-frame-address';

const TOKEN_PATIENCE = 30_000;

// The frame pads itself by 4px to make room for focus rings.
const Frame = styled('iframe', { display: 'block', width: 'calc(100% + 8px)', margin: -4, border: 0 });

export interface CardFrameHandle {
  /** A single-use token for the card. Null means that the frame is showing what is wrong with it. */
  tokenize(): Promise<string | null>;
}

function lookOf(frame: HTMLElement): CardFrameLook {
  const style = getComputedStyle(frame);
  const token = (name: string) => style.getPropertyValue(`--wellness-${name}`).trim();
  return {
    text: token('colors-text'),
    muted: token('colors-muted'),
    surface: token('colors-surface'),
    border: token('colors-edge'),
    accent: token('colors-link'),
    danger: token('colors-danger'),
    font: token('fonts-body'),
    radius: token('radii-control'),
    colorScheme: style.colorScheme,
  };
}

/** The card fields, on the server's origin. All that comes out of them is a token. */
export function CardFrame({ ref }: { readonly ref: Ref<CardFrameHandle> }) {
  const t = useText();
  const language = useLanguage();
  const { element, popup } = useHost();
  const { origin, src } = useFrameAddress();
  const frame = useRef<HTMLIFrameElement>(null);
  const answer = useRef<(token: string | null) => void>(undefined);
  const [loads, setLoads] = useState(0);
  const [tries, setTries] = useState(0);
  const [height, setHeight] = useState(168);
  const post = (message: ToCardFrame) => frame.current?.contentWindow?.postMessage(message, origin);

  /** Does what the key would have done outside the frame. An isolated pop-up listens for the key itself. */
  const passEscape = useEffectEvent((from: HTMLElement) => {
    from.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, composed: true }));
    const dialog = from.closest('dialog');
    if (dialog) dialog.dispatchEvent(new Event('cancel'));
    else if (popup) element.close?.();
  });

  useEffect(() => {
    function hear({ data, origin: sender, source }: MessageEvent<FromCardFrame>) {
      if (sender !== origin || source !== frame.current?.contentWindow) return;
      if (data.type === 'loaded') setLoads((count) => count + 1);
      if (data.type === 'height') setHeight(data.pixels);
      if (data.type === 'submit') frame.current.closest('form')?.requestSubmit();
      if (data.type === 'escape') passEscape(frame.current);
      if (data.type === 'token') answer.current?.(data.token);
      if (data.type === 'refused') answer.current?.(null);
    }
    addEventListener('message', hear);
    return () => {
      removeEventListener('message', hear);
      answer.current?.(null);
    };
  }, [origin]);

  // After every render, since the language, the theme and the frame's own page can each change under it.
  useEffect(() => {
    if (loads > 0 && frame.current) post({ type: 'configure', language, look: lookOf(frame.current) });
  });

  useImperativeHandle(ref, () => ({
    tokenize: () =>
      new Promise((resolve, reject) => {
        const fail = () => reject(new ApiError('network.unreachable'));
        if (loads === 0) {
          setTries(tries + 1);
          return fail();
        }
        const timer = setTimeout(fail, TOKEN_PATIENCE);
        answer.current = (token) => {
          clearTimeout(timer);
          resolve(token);
        };
        post({ type: 'tokenize' });
      }),
  }));

  return (
    <Frame
      key={tries}
      ref={frame}
      title={t('cardDetails')}
      src={src}
      allow="payment"
      referrerPolicy="origin"
      style={{ height }}
    />
  );
}
