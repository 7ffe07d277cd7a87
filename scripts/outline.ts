// What the references that are made from an outline and the code's comments have in common.
import { readFileSync } from 'node:fs';

/** The inside of a doc comment, on one line. */
export const unwrapped = (comment: string) => comment.replace(/\s*\n\s*\*? ?/g, ' ').trim();

/** The outline of this name beside this file, with each `<!-- slot: argument -->` filled in. */
export function filledOutline(
  name: string,
  commentsIn: string,
  slots: Record<string, (argument: string) => string>,
): string {
  const text = readFileSync(new URL(`${name}.md`, import.meta.url), 'utf8').replace(
    /<!-- (\w+)(?:: (.+?))? -->/g,
    (whole, slot, argument) => slots[slot]?.(argument) ?? whole,
  );
  return `<!-- Written by \`npm run reference\`. Edit scripts/${name}.md, or the comments in ${commentsIn}. -->\n\n${text}`;
}
