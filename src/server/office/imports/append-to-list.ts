import { isAlias, isCollection, isMap, isNode, isPair, isSeq, stringify } from 'yaml';
import type { Path } from '../../../domain/findings';
import type { YamlFile } from '../../platform/catalog/yaml-file';
import { SetupError } from '../../platform/setup-error';

/** Where a node's last value ends. Its own range runs on over the comments that follow. */
function endOf(node: unknown): number {
  if (isPair(node)) return endOf(node.value ?? node.key);
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1));
  return isNode(node) ? (node.range?.[1] ?? 0) : 0;
}

const splice = (text: string, at: number, added: string) => text.slice(0, at) + added + text.slice(at);

/** Adds lines below a block, lined up with its own. */
function below(text: string, block: { range?: number[] | null }, value: object): string {
  const start = block.range?.[0] ?? 0;
  const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
  const lines = stringify(value, { lineWidth: 0 })
    .trimEnd()
    .replace(/^(?=.)/gm, indent);
  return splice(text, `${text}\n`.indexOf('\n', endOf(block) - 1), `\n${lines}`);
}

/** The file's text with items added to one list. Printing the document anew would move its comments about. */
export function appendToList({ text, nodeAt, yaml, locate }: YamlFile, path: Path, items: object[]): string {
  if (items.length === 0) return text;
  const [list, owner] = [nodeAt(path), nodeAt(path.slice(0, -1))];
  // What is reached only through an alias, or lies under an anchor, is another business's too.
  const steps = path.map((_, at) => yaml.getIn(path.slice(0, at + 1), true));
  if (steps.some((node) => isAlias(node) || (isCollection(node) && node.anchor)) || list !== steps.at(-1)) {
    throw new SetupError(
      `${locate(path)}This list is shared through a YAML anchor. Give the business its own ${path.at(-1)}.`,
    );
  }

  if (isSeq(list)) {
    if (!list.flow) return below(text, list, items);
    const added = items
      .map((item) => stringify(item, { collectionStyle: 'flow', lineWidth: 0, blockQuote: false }).trim())
      .join(', ');
    const last = list.items.at(-1);
    return last ? splice(text, endOf(last), `, ${added}`) : splice(text, endOf(list) - 1, added);
  }
  if (isMap(owner) && !owner.flow) return below(text, owner, { [String(path.at(-1))]: items });
  throw new SetupError(`${locate(path)}Add ${path.at(-1)}: [] to this business, for the import to fill.`);
}
