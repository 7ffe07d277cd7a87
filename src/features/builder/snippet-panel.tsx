import { useState } from 'react';
import { CodeBox } from '../../blocks/snippet/code-box';
import type { Embed } from '../../blocks/snippet/embed';
import { type Format, formats, lostInLink, snippetOf } from '../../blocks/snippet/snippets';
import { useLanguage } from '../../runtime/text';
import { Row, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Segments } from './segments';
import { useText } from './text';

export function SnippetPanel({ embed }: { readonly embed: Embed }) {
  const t = useText();
  const language = useLanguage();
  const [format, setFormat] = useState<Format>('html');
  const snippet = snippetOf(format, embed);
  const lost = lostInLink(embed).map((name) => t(name));

  return (
    <Stack as="section" gap={3} aria-labelledby="snippet">
      <Row spread wraps>
        <h2 id="snippet">{t('snippet')}</h2>
        <Segments
          label={t('format')}
          options={formats}
          value={format}
          nameOf={(each) => t(`formats.${each}`)}
          onChange={setFormat}
        />
      </Row>
      <CodeBox
        snippet={snippet}
        hint={t(`use.${format}`)}
        look="primary"
        words={{ copy: t('copy'), copied: t('copied'), notCopied: t('notCopied') }}
      >
        {format === 'link' && (
          <a href={snippet} target="_blank" rel="noreferrer">
            {snippet}
          </a>
        )}
      </CodeBox>
      {format !== 'link' && <Notice tone="accent">{t('origins')}</Notice>}
      {format === 'link' && lost.length > 0 && (
        <Notice tone="accent">{t('lost', { choices: new Intl.ListFormat(language).format(lost) })}</Notice>
      )}
    </Stack>
  );
}
