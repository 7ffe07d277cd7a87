import type { FromCardFrame, ToCardFrame } from '../contract/card-frame';
import { languageOf } from '../domain/language';
import { adoptStyles, applyLook } from './look';
import { type OwnFieldSettings, ownFields } from './own-fields';
import { stripeFields } from './stripe-fields';
import { runChallenge, type StripeSettings } from './stripe-js';
import { wordings } from './wording';

/** What the server writes into the page. */
interface Settings {
  origin: string;
  frame: OwnFieldSettings | ({ kind: 'stripe' } & StripeSettings);
}

const { origin, frame }: Settings = JSON.parse(document.body.dataset.settings ?? '');
const tell = (message: FromCardFrame) => parent.postMessage(message, origin);

let toldHeight = 0;

function tellHeight(): void {
  const pixels = Math.ceil(document.body.getBoundingClientRect().height);
  if (pixels !== toldHeight) tell({ type: 'height', pixels });
  toldHeight = pixels;
}

// Browsers pause the observer in a frame that is off screen, so every drawing reports its height too.
const resizes = new ResizeObserver(tellHeight);
const on = {
  enter: () => tell({ type: 'submit' }),
  escape: () => tell({ type: 'escape' }),
  draw: tellHeight,
};
const fields = frame.kind === 'stripe' ? stripeFields(frame, origin, on) : ownFields(frame, on);

async function tokenize(): Promise<void> {
  const token = await fields.tokenize();
  tell(token ? { type: 'token', token } : { type: 'refused' });
}

addEventListener('message', (event: MessageEvent<ToCardFrame | null>) => {
  if (event.origin !== origin || event.source !== parent) return;
  const message = event.data;
  if (message?.type === 'tokenize') void tokenize();
  if (message?.type === 'challenge' && frame.kind === 'stripe') {
    const language = languageOf(message.language) ?? 'en';
    void runChallenge(frame, language, message.secret).then((passed) => tell({ type: 'challenged', passed }));
  }
  if (message?.type === 'configure') {
    const language = languageOf(message.language) ?? 'en';
    document.documentElement.lang = language;
    document.title = wordings[language].title;
    applyLook(message.look);
    fields.show(language, message.look);
    resizes.observe(document.body);
  }
});

addEventListener('keydown', ({ key, isComposing }) => {
  if (key === 'Escape' && !isComposing) on.escape();
});

// Our own pages serve Inter. Another site may not have it, and the fields should match the widget around them.
if (origin !== location.origin) document.getElementById('inter')?.remove();
adoptStyles();
tell({ type: 'loaded' });
