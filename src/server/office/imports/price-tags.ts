import type { LocalizedText } from '../../../domain/language';
import { textIn } from '../../../domain/language';
import { wordsOf } from '../../../domain/slug';
import { ifBrief } from './cells';

const FROM_BEFORE =
  /^(?:(?:start(?:s|ing)?|begins?|beginning|prices?) (?:at|from)|starting|from|as low as|desde|[aà] partir d[eo]|d[eè]s)[:\s]*/i;
const FROM_AFTER = /\s*(?:\+|(?:and|&) up|or more|[yo] m[aá]s|en adelante|(?:et|ou) plus|ou mais)$/i;
const PER =
  /^(.*?\d.*?)\s*(?:\/\s*|(?<![a-z])(?:per|por|par|an?|la|le|cada) |l['’])(\p{L}[\p{L} ]{0,29})\.?$/iu;

/** The usual units, by how they may be written, in every language that a client may read. */
const UNITS: [RegExp, LocalizedText][] = [
  [
    /^(u|un|ud|unid|unit|unidad|unite|unidade)(e?s)?$/,
    { en: 'unit', es: 'unidad', fr: 'unité', pt: 'unidade' },
  ],
  [/^(syringe|jeringa|seringue|seringa)s?$/, { en: 'syringe', es: 'jeringa', fr: 'seringue', pt: 'seringa' }],
  [/^(area|zona|zone)s?$/, { en: 'area', es: 'zona', fr: 'zone', pt: 'área' }],
  [/^(vial|flacon|frasco)s?$/, { en: 'vial', es: 'vial', fr: 'flacon', pt: 'frasco' }],
];
/** A price for each of these is simply the price. */
const WHOLE_VISIT =
  /^(session|visit|treatment|appointment|person|each|ea|sesion|visita|tratamiento|persona|seance|visite|soin|personne|sessao|tratamento|pessoa)$/;
/** Staff would be asked to count these, which is not what such a price means. */
const TIME = /^(h|hr|hour|min|minute|week|wk|mo|month|year|yr|hora|semana|mes|ano|heure|semaine|mois|an)s?$/;

interface PriceTag {
  amount: string;
  priceFrom?: true | undefined;
  unit?: LocalizedText | undefined;
}

/** Takes "From $650", "650+" or "$13/unit" apart. Anything else is all `amount`, for `readMoney` to judge. */
export function splitPrice(written: string): PriceTag {
  const text = ifBrief(written).normalize('NFKC').trim();
  const tag = text.replace(FROM_BEFORE, '').replace(FROM_AFTER, '');
  const [, figures = tag, per = ''] = PER.exec(tag) ?? [];
  const word = wordsOf(per);
  if (TIME.test(word)) return { amount: written };

  const amount = figures.replace(FROM_AFTER, '');
  const isCounted = per && !WHOLE_VISIT.test(word);
  return {
    amount,
    priceFrom: tag !== text || amount !== figures || undefined,
    unit: isCounted ? (UNITS.find(([spellings]) => spellings.test(word))?.[1] ?? per.trim()) : undefined,
  };
}

/** As `splitPrice` reads it back. */
export const joinPrice = ({
  amount,
  priceFrom,
  unit,
}: Omit<PriceTag, 'priceFrom'> & { priceFrom?: boolean | undefined }): string =>
  `${priceFrom ? 'From ' : ''}${amount}${unit ? `/${textIn(unit, 'en')}` : ''}`;
