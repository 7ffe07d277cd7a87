import { createContext } from 'react';
import type { OutputOf } from '../../../../contract/call';
import { type getFormTexts, listFormTitles } from '../../../../contract/desk/form-settings';
import { ALL_FORMS } from '../../../../domain/forms/business-forms';
import { type LocalizedText, textIn } from '../../../../domain/language';
import { useProvided } from '../../../../runtime/context';
import { useLanguage } from '../../../../runtime/text';
import { useQuery } from '../../../../runtime/use-query';
import { useDraftBusiness } from '../kit/draft';
import type { Options } from '../kit/fields';
import { useText } from './text';

export type BuiltInTexts = OutputOf<typeof getFormTexts>['texts'];

/** The texts that the built-in forms share, which a clinic's own forms use too. */
export const SharedTextsContext = createContext<BuiltInTexts | null>(null);
export const useSharedTexts = () => useProvided(SharedTextsContext);

export const textUnder = (texts: BuiltInTexts, key: string): LocalizedText | undefined =>
  texts.find((each) => each.key === key)?.text ?? undefined;

/** Puts a form's text, which may not be written yet, into the desk's language. */
export function useLabel() {
  const t = useText();
  const language = useLanguage();
  const { name = '' } = useDraftBusiness();
  return (text: LocalizedText | undefined) =>
    textIn(text ?? '', language).replaceAll('{{business}}', () => name) || t('unwritten');
}

/** The forms to choose from, by the titles that clients see. */
export function useFormOptions() {
  const labelOf = useLabel();
  const { wording = {}, own = [] } = useDraftBusiness().forms ?? {};
  const query = useQuery(listFormTitles, {});
  const sorted = (options: Options): Options => options.toSorted(([, a], [, b]) => a.localeCompare(b));
  const builtIn = sorted(
    (query.data?.forms ?? []).map(({ id, title }) => [
      id,
      labelOf(wording[id]?.title ?? wording[ALL_FORMS]?.title ?? title),
    ]),
  );
  return { query, builtIn, all: [...sorted(own.map(({ id, title }) => [id, labelOf(title)])), ...builtIn] };
}
