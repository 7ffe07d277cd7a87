import type { OutputOf } from '../../../../contract/call';
import type { getMailTexts } from '../../../../contract/desk/mail-settings';
import { withValue } from '../../../../domain/catalog/paths';
import type { LocalizedText } from '../../../../domain/language';
import { Hint } from '../../../../ui/layout';
import { useDraft, useSetting } from '../kit/draft';
import { ReplaceableText } from '../kit/replaceable-text';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from './text';

export type MailText = OutputOf<typeof getMailTexts>['texts'][number];

const parts = ['subject', 'heading', 'action'] as const;

/** One text of a mail. */
export function MailTextRow({ mailText: { key, text, placeholders } }: { readonly mailText: MailText }) {
  const t = useText();
  const { tab, change } = useDraft();
  const at = ['mail', 'wording', key];
  const { value, set, path } = useSetting<LocalizedText>(at);
  const part = parts.find((each) => key.split('.').includes(each));
  const label = t(`parts.${part ?? 'text'}`);
  const original = text[tab] ?? '';

  function putBack() {
    change((settings) => {
      const rest = withValue(settings, path, undefined);
      const isLast = Object.keys(rest.business?.mail?.wording ?? {}).length === 0;
      return isLast ? withValue(rest, ['business', 'mail'], undefined) : rest;
    });
  }

  return (
    <ReplaceableText
      label={label}
      original={original}
      isReplaced={value !== undefined}
      actions={{ change: t('change'), putBack: t('putBack') }}
      onChange={() => set({ [tab]: original })}
      onPutBack={putBack}
    >
      <WordingSetting
        at={at}
        label={label}
        hint={t('placeholders', { names: placeholders.map((name) => `{{${name}}}`).join(' ') })}
        optional={false}
        long={!part}
        perLanguage
        placeholderIn={(language) => text[language] ?? ''}
      />
      <Hint>{t('original', { text: original })}</Hint>
    </ReplaceableText>
  );
}
