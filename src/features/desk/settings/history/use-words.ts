import type { Settings } from '../../../../contract/desk/settings';
import { CALL_OUTS } from '../../../../domain/catalog/business-file';
import { isFields, keyOf } from '../../../../domain/catalog/changes';
import { weekdays } from '../../../../domain/catalog/values';
import { VIRTUAL } from '../../../../domain/catalog/virtual-care';
import { formatMoney, localeOf } from '../../../../domain/format-money';
import { formatTime } from '../../../../domain/format-time';
import { ALL_FORMS } from '../../../../domain/forms/business-forms';
import { type LocalizedText, textIn } from '../../../../domain/language';
import { DAY } from '../../../../domain/time';
import { stateNames } from '../../../../domain/us-states';
import { useLanguage } from '../../../../runtime/text';
import { useText } from '../text';
import { namesIn, type Step } from './differences';
import { choiceLabels } from './field-labels';
import { isOwnChoice, labelOf, pageOf } from './labels';
import { useHistoryText } from './text';

const A_MONDAY = Date.parse('2024-01-01');
const money = [
  'price',
  'callOutPrice',
  'fee',
  'amount',
  'value',
  'discount',
  'reward',
  'leastRefund',
  'amounts',
  'largest',
  'dailyLimit',
];
const dates = ['holidays', 'expires', 'date', 'from', 'until'];
const forms = ['form', 'forms', 'assessment', 'reassessment'];
const choices = ['kind', 'environment', 'outcome', 'role', 'format', 'range', 'is'];
const references = {
  category: 'categories',
  service: 'services',
  services: 'services',
  addOns: 'services',
  consultation: 'consultations',
  doctors: 'providers',
} as const;

/** A gift card's code is money. */
const ending = (code: string) => `••••${code.length >= 8 ? code.slice(-4) : ''}`;

/** Puts settings into words. Keys are looked up in `versions`, first to last. */
export function useWords(versions: Settings[], formTitles: Record<string, LocalizedText>) {
  const t = useText();
  const own = useHistoryText();
  const language = useLanguage();
  const businesses = versions.flatMap(({ business }) => business ?? []);
  const languageNames = new Intl.DisplayNames(language, { type: 'language' });

  function nameOf(item: unknown, list?: string): string {
    if (list === 'giftCards') return ending(String(keyOf(item)));
    const name = isFields(item) && (item.name ?? item.title ?? item.heading ?? item.label ?? item.reason);
    return name ? textIn(name as LocalizedText, language) : String(keyOf(item) ?? '');
  }

  function lookUp(list: (typeof references)[keyof typeof references] | 'facilities', key: string) {
    const item = businesses
      .flatMap((each): unknown[] => each[list] ?? [])
      .find((each) => keyOf(each) === key);
    return item ? nameOf(item) : key;
  }

  function formTitle(id: string): string {
    const form = businesses.flatMap((each) => each.forms?.own ?? []).find((each) => each.id === id);
    return textIn(form?.title ?? formTitles[id] ?? id, language);
  }

  const dayName = (day: string) =>
    new Date(A_MONDAY + weekdays.indexOf(day) * DAY).toLocaleDateString(localeOf(language), {
      weekday: 'short',
      timeZone: 'UTC',
    });

  function entryName(key: string, outer: Step[]): string {
    const isFirst = 'setting' in (outer.at(-1) ?? {});
    if (namesIn(outer).at(-1) === 'wording')
      return !isFirst ? key : key === ALL_FORMS ? t('pages.forms') : formTitle(key);
    if (!isFirst) return key.split('-').map(dayName).join('–');
    if (key === CALL_OUTS) return t('places.callOuts');
    return key === VIRTUAL ? t('providers.consultations') : lookUp('facilities', key);
  }

  /** The last of these steps. */
  function label(steps: Step[]): string {
    const [step, names] = [steps.at(-1), namesIn(steps)];
    if (!step) return '';
    if ('item' in step) return nameOf(step.item, names.at(-1));
    if ('entry' in step) return entryName(step.entry, steps.slice(0, -1));
    if ('language' in step) return languageNames.of(step.language) ?? step.language;
    const found = labelOf(names);
    return found?.shared ? t(found.shared) : found ? own(found.own) : step.setting;
  }

  const page = (part: string) => t(`pages.${pageOf(part) ?? 'clinic'}`);

  /** Page › item › field. */
  function trail(steps: Step[]): string {
    const start = namesIn(steps)[0] === 'business' ? 1 : 0;
    const labels = steps.map((_, at) => label(steps.slice(0, at + 1))).slice(start);
    const title = page(namesIn(steps)[start] ?? '');
    return [title, ...labels.slice(labels[0] === title ? 1 : 0)].join(' › ');
  }

  /** A single value of the setting that these names lead to. */
  function value(names: string[], given: unknown): string {
    const name = names.at(-1) ?? '';
    const text = String(given);
    if (name.endsWith('Env')) return own('secret');
    if (typeof given === 'boolean') return own(given ? 'choices.yes' : 'choices.no');
    if (typeof given === 'number' && money.includes(name))
      return formatMoney(Math.round(given * 100), businesses[0]?.currency ?? 'USD', language, 'tag');
    if (name === 'code' && names.includes('giftCards')) return ending(text);
    if (dates.includes(name)) return formatTime(Date.parse(text), 'UTC', language, 'date');
    if (forms.includes(name)) return formTitle(text);
    if (name in references) return lookUp(references[name as keyof typeof references], text);
    if (name === 'language') return languageNames.of(text) ?? text;
    if (name === 'state') return stateNames.get(text) ?? text;
    if (choices.includes(name) && isOwnChoice(text)) return own(`choices.${text}`);
    const choice = choiceLabels[`${name}:${text}`];
    return choice ? t(choice) : text;
  }

  return { nameOf, label, trail, value };
}

export type Words = ReturnType<typeof useWords>;
