import type { CardFrameLook } from '../contract/card-frame';
import { writeSandboxToken } from '../contract/sandbox-card';
import type { Language } from '../domain/language';
import { type AcceptSettings, acceptTokenizer } from './accept';
import { createCardForm } from './card-form';
import { readCard } from './read-card';
import { wordings } from './wording';

export interface Fields {
  /** Shows them, or changes their language and look. What is typed stays. */
  show(language: Language, look: CardFrameLook): void;
  /** Null while they show what is wrong. */
  tokenize(): Promise<string | null>;
}

export interface FieldEvents {
  enter(): void;
  escape(): void;
  draw(): void;
}

export type OwnFieldSettings = { kind: 'sandbox' } | ({ kind: 'authorize-net' } & AcceptSettings);

/** Our own form, for a gateway that makes a token of what was typed. */
export function ownFields(frame: OwnFieldSettings, on: FieldEvents): Fields {
  const tokenFor = frame.kind === 'sandbox' ? writeSandboxToken : acceptTokenizer(frame);
  const form = createCardForm(frame.kind === 'authorize-net', on);

  return {
    show: (language) => form.show(wordings[language]),
    async tokenize() {
      form.showFaults([]);
      const card = readCard(form.typed(), new Date());
      const token = Array.isArray(card) ? card : await tokenFor(card);
      if (typeof token === 'string') return token;
      form.showFaults(token);
      return null;
    },
  };
}
