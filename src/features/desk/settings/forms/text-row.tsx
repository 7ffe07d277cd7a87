import { isFields } from '../../../../domain/catalog/changes';
import { valueAt, withValue } from '../../../../domain/catalog/paths';
import { type LocalizedText, languages, textIn } from '../../../../domain/language';
import { useLanguage } from '../../../../runtime/text';
import { Button } from '../../../../ui/button';
import { Hint } from '../../../../ui/layout';
import { Notice } from '../../../../ui/notice';
import { useDraft, useDraftBusiness, useSetting } from '../kit/draft';
import { ReplaceableText } from '../kit/replaceable-text';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from './text';

interface TextRowProps {
  readonly formId: string;
  readonly textKey: string;
  readonly label: string;
  /** What clients read unless it is replaced here. */
  readonly otherwise: LocalizedText | undefined;
}

/** One text of a built-in form. */
export function TextRow({ formId, textKey, label, otherwise }: TextRowProps) {
  const t = useText();
  const deskLanguage = useLanguage();
  const { tab, saved, change } = useDraft();
  const { language: own = 'en' } = useDraftBusiness();
  const at = ['forms', 'wording', formId, textKey];
  const { value, set, path } = useSetting<LocalizedText>(at);
  const present = otherwise && textIn(otherwise, tab);
  const hasBody = textKey.startsWith('texts.') || textKey === 'signing.disclosure';

  /** A translation is corrected on its own. A change in the clinic's language outdates the translations. */
  const open = () => set(tab === own ? present : otherwise);

  function putBack() {
    change((settings) =>
      [1, 2, 3].reduce(
        (rest, up) => {
          const outer = path.slice(0, -up);
          const left = valueAt(rest, outer);
          const isEmpty = isFields(left) && Object.keys(left).length === 0;
          return isEmpty && (up === 1 || !valueAt(saved, outer)) ? withValue(rest, outer, undefined) : rest;
        },
        withValue(settings, path, undefined),
      ),
    );
  }

  const written = typeof value === 'string' ? { [own]: value } : value;
  const names = new Intl.DisplayNames(deskLanguage, { type: 'language' });
  const unwritten = languages
    .filter((each) => written && !written[each])
    .map((each) => names.of(each) ?? each);
  const keepOthers = typeof otherwise === 'object' && (
    <Button look="link" onClick={() => set({ ...otherwise, ...written })}>
      {t('wording.keepOthers')}
    </Button>
  );
  return (
    <ReplaceableText
      label={label}
      original={present}
      isReplaced={value !== undefined}
      actions={{ change: t('wording.change'), putBack: t('wording.putBack') }}
      onChange={open}
      onPutBack={putBack}
    >
      <WordingSetting
        at={at}
        label={label}
        hint={hasBody ? t('markup', { placeholder: '{{business}}' }) : undefined}
        long={hasBody || (present?.length ?? 0) > 50}
        placeholderIn={(language) => textIn(value ?? otherwise ?? '', language)}
      />
      {present && <Hint css={{ whiteSpace: 'pre-line' }}>{t('wording.original', { text: present })}</Hint>}
      {unwritten.length > 0 && (
        <Notice>
          <p>
            {t('wording.untranslated', { languages: new Intl.ListFormat(deskLanguage).format(unwritten) })}
          </p>
          {keepOthers}
        </Notice>
      )}
    </ReplaceableText>
  );
}
