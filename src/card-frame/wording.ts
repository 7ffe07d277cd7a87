import en from '../../locales/en/card.json';
import es from '../../locales/es/card.json';
import fr from '../../locales/fr/card.json';
import pt from '../../locales/pt/card.json';
import type { Language } from '../domain/language';

export type Wording = typeof en;

export const wordings: Record<Language, Wording> = { en, es, fr, pt };
