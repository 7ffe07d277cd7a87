import type { Block } from './resolved-form';

/** A blank line ends a paragraph, a line that starts with "- " is a bullet, and nothing else is markup. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const piece of text.split(/\n\s*\n|\n(?=[ \t]*- )/)) {
    const line = piece.trim().replace(/\s*\n\s*/g, ' ');
    const last = blocks.at(-1);
    if (line === '') continue;
    if (!line.startsWith('- ')) blocks.push({ kind: 'paragraph', text: line });
    else if (last?.kind === 'list') last.items.push(line.slice(2));
    else blocks.push({ kind: 'list', items: [line.slice(2)] });
  }
  return blocks;
}
