import { styled } from '../../../styles/stitches';
import type { Block } from '../../domain/forms/resolved-form';
import { Stack } from '../../ui/layout';

const Prose = styled(Stack, {
  ul: { display: 'grid', gap: '$1', paddingLeft: '$5', listStyle: 'disc' },
  '&:empty': { display: 'none' },
  variants: { small: { true: { color: '$muted', fontSize: '$small' } } },
});

export function FormText({ blocks, small }: { readonly blocks: readonly Block[]; readonly small?: boolean }) {
  return (
    <Prose gap={2} small={small}>
      {blocks.map((block) =>
        block.kind === 'paragraph' ? (
          <p key={block.text}>{block.text}</p>
        ) : (
          <ul key={block.items.join()}>
            {block.items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        ),
      )}
    </Prose>
  );
}
