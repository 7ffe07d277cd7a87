import { type ReactNode, useRef, useState } from 'react';
import { hairline, styled } from '../../../styles/stitches';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Hint, Row } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';

const copyIcon = 'M9 9h11v11H9zM15 9V4H4v11h5';

const Box = styled('div', { border: hairline, borderRadius: '$control', background: '$surface' });

const Code = styled('pre', {
  margin: 0,
  padding: '$4',
  font: '13px/1.7 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace',
  whiteSpace: 'pre-wrap',
  span: { color: '$link' },
});

const Foot = styled(Row, { padding: '$3 $4', borderTop: hairline, '> p': { flex: '1 1 240px' } });

/** Tints the quoted values, which are what the choices change. */
const highlighted = (snippet: string) =>
  [...snippet.split(/("[^"]*")/).entries()].map(([place, part]) =>
    place % 2 ? <span key={place}>{part}</span> : part,
  );

interface CodeBoxProps {
  readonly snippet: string;
  /** Where it goes. */
  readonly hint: string;
  readonly words: Record<'copy' | 'copied' | 'notCopied', string>;
  readonly look: 'primary' | 'outline';
  /** Shown in place of the tinted snippet. */
  readonly children?: ReactNode;
}

export function CodeBox({ snippet, hint, words, look, children }: CodeBoxProps) {
  const code = useRef<HTMLPreElement>(null);
  const [tried, setTried] = useState<{ snippet: string; copied: boolean }>();
  const copied = tried?.snippet === snippet ? tried.copied : undefined;

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippet);
      setTried({ snippet, copied: true });
    } catch {
      // A page that is not on HTTPS has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setTried({ snippet, copied: false });
    }
  }

  return (
    <>
      <Box>
        <Code ref={code} role="code" translate="no">
          {children || highlighted(snippet)}
        </Code>
        <Foot wraps>
          <Hint>{hint}</Hint>
          <Button look={look} onClick={copy}>
            <Icon path={copied ? checkIcon : copyIcon} />
            <span aria-live="polite">{copied ? words.copied : words.copy}</span>
          </Button>
        </Foot>
      </Box>
      {copied === false && <Notice tone="danger">{words.notCopied}</Notice>}
    </>
  );
}
