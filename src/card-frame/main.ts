import type { FromCardFrame, ToCardFrame } from '../contract/card-frame';
import { writeSandboxToken } from '../contract/sandbox-card';
import { languageOf } from '../domain/language';
import { type AcceptSettings, acceptTokenizer } from './accept';
import { createCardForm } from './card-form';
import { adoptStyles, applyLook } from './look';
import { readCard } from './read-card';
import { wordings } from './wording';

/** What the server writes into the page. */
interface Settings {
  origin: string;
  frame: { kind: 'sandbox' } | ({ kind: 'authorize-net' } & AcceptSettings);
}

const { origin, frame }: Settings = JSON.parse(document.body.dataset.settings ?? '');
const tell = (message: FromCardFrame) => parent.postMessage(message, origin);
const tokenFor = frame.kind === 'sandbox' ? writeSandboxToken : acceptTokenizer(frame);

let toldHeight = 0;

function tellHeight(): void {
  const pixels = Math.ceil(document.body.getBoundingClientRect().height);
  if (pixels !== toldHeight) tell({ type: 'height', pixels });
  toldHeight = pixels;
}

// Browsers pause the observer in a frame that is off screen, so every drawing reports its height too.
const resizes = new ResizeObserver(tellHeight);
const form = createCardForm(frame.kind === 'authorize-net', {
  enter: () => tell({ type: 'submit' }),
  draw: tellHeight,
});

async function tokenize(): Promise<void> {
  form.showFaults([]);
  const card = readCard(form.typed(), new Date());
  const token = Array.isArray(card) ? card : await tokenFor(card);
  if (typeof token === 'string') return tell({ type: 'token', token });
  form.showFaults(token);
  tell({ type: 'refused' });
}

addEventListener('message', (event: MessageEvent<ToCardFrame | null>) => {
  if (event.origin !== origin || event.source !== parent) return;
  const message = event.data;
  if (message?.type === 'tokenize') void tokenize();
  if (message?.type === 'configure') {
    const language = languageOf(message.language) ?? 'en';
    document.documentElement.lang = language;
    document.title = wordings[language].title;
    applyLook(message.look);
    form.show(wordings[language]);
    resizes.observe(document.body);
  }
});

addEventListener('keydown', ({ key, isComposing }) => {
  if (key === 'Escape' && !isComposing) tell({ type: 'escape' });
});

// Our own pages serve Inter. Another site may not have it, and the fields should match the widget around them.
if (origin !== location.origin) document.getElementById('inter')?.remove();
adoptStyles();
tell({ type: 'loaded' });
