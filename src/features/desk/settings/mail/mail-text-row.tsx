import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { OutputOf } from '../../../../contract/call';
import type { getMailTexts } from '../../../../contract/desk/mail-settings';
import { withValue } from '../../../../domain/catalog/paths';
import type { LocalizedText } from '../../../../domain/language';
import { Button } from '../../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { useDraft, useSetting } from '../kit/draft';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from './text';

export type MailText = OutputOf<typeof getMailTexts>['texts'][number];

const parts = ['subject', 'heading', 'action'] as const;

/** One text of a mail: as it comes, or in a field once it is replaced. */
export function MailTextRow({ mailText: { key, text, placeholders } }: { readonly mailText: MailText }) {
  const t = useText();
  const { tab, change, forgetFindings } = useDraft();
  const at = ['mail', 'wording', key];
  const { value, set, path } = useSetting<LocalizedText>(at);
  // It stays a field while it is emptied to be typed anew.
  const [isOpen, setOpen] = useState(value !== undefined);
  const box = useRef<HTMLDivElement>(null);
  const part = parts.find((each) => key.split('.').includes(each));
  const label = t(`parts.${part ?? 'text'}`);
  const original = text[tab] ?? '';

  /** The button that was pressed goes away, so what takes its place takes the focus. */
  function show(asField: boolean) {
    flushSync(() => setOpen(asField));
    box.current?.querySelector<HTMLElement>('input, textarea, button')?.focus();
  }

  function open() {
    set({ [tab]: original });
    show(true);
  }

  function putBack() {
    change((settings) => {
      const rest = withValue(settings, path, undefined);
      const isLast = Object.keys(rest.business?.mail?.wording ?? {}).length === 0;
      return isLast ? withValue(rest, ['business', 'mail'], undefined) : rest;
    });
    forgetFindings();
    show(false);
  }

  if (!isOpen) {
    return (
      <Row ref={box} spread css={{ alignItems: 'flex-start' }}>
        <Stack grow gap={0}>
          <Hint>{label}</Hint>
          <Text size="small" lang={tab}>
            {original}
          </Text>
        </Stack>
        <Button look="link" aria-label={`${t('change')}: ${original}`} onClick={open}>
          {t('change')}
        </Button>
      </Row>
    );
  }
  return (
    <Stack
      ref={box}
      gap={2}
      css={{
        textarea: { fieldSizing: 'content', maxHeight: 420 },
        button: { alignSelf: 'flex-start', textAlign: 'start' },
      }}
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
      <Button look="link" onClick={putBack}>
        {t('putBack')}
      </Button>
    </Stack>
  );
}
