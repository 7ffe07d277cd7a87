import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import type { Path } from '../../../domain/findings';
import { SetupError } from '../setup-error';

const QUOTE = 'Put a text that holds a colon, or starts with a symbol, in quotes.';
const INDENT = 'Line this up with the lines beside it.';

const fixes: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Keep one of the two.',
  BAD_INDENT: `${INDENT} Close any bracket above it.`,
  BLOCK_AS_IMPLICIT_KEY: `${QUOTE} Otherwise, check the indentation here and on the next line.`,
  MULTILINE_IMPLICIT_KEY: `Write name: value, with a space after the colon. ${INDENT}`,
  BAD_SCALAR_START: QUOTE,
  BAD_DQ_ESCAPE: 'Use single quotes around a text with a backslash.',
};

function describe({ code, message }: YAMLError): string {
  if (code === 'MULTIPLE_DOCS') return 'A second document starts here. Delete the line with ---.';
  return `${message}. ${fixes[code] ?? 'Check the indentation, quotes and brackets here.'}`;
}

/** The node under one key or index, and where it is named. It looks through aliases and `<<`. */
function childOf(
  yaml: Document,
  parent: unknown,
  step: Path[number],
): { name: unknown; node: unknown } | null {
  const owner = isAlias(parent) ? parent.resolve(yaml) : parent;
  if (isSeq(owner) && owner.has(step)) return { name: owner.get(step, true), node: owner.get(step, true) };
  if (!isMap(owner)) return null;
  const named = (key: string) => owner.items.find((pair) => isScalar(pair.key) && pair.key.source === key);
  const [own, merged] = [named(String(step)), named('<<')];
  if (own) return { name: own.key, node: own.value };
  return merged ? childOf(yaml, merged.value, step) : null;
}

/** Parses YAML that a person wrote, and keeps track of its lines. */
export function parseYaml(file: string, written: string) {
  // Text copied from a web page brings no-break spaces, which YAML does not take for spaces.
  const text = written.replace(/^[ \u00a0]*(?:-[ \u00a0]+)?(?:[\w-]+:[ \u00a0]+)?/gm, (start) =>
    start.replaceAll('\u00a0', ' '),
  );
  const lineCounter = new LineCounter();
  const yaml = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const lineAt = (offset = 0) => `${file}:${lineCounter.linePos(offset).line}: `;
  const fail = (offset: number | undefined, message: string) => new SetupError(lineAt(offset) + message);

  // The errors after the first mostly follow from it.
  const [error] = yaml.errors;
  if (error) throw fail(error.pos[0], describe(error));

  visit(yaml, {
    Scalar(_, node) {
      // YAML reads the ZIP code 02134 as the number 2134.
      if (/^0\d+$/.test(node.source ?? '')) node.value = node.source;
      const end = node.range?.[1];
      if (node.type === 'PLAIN' && node.value !== null && /^ #\d/.test(text.slice(end, (end ?? 0) + 3))) {
        throw fail(
          end,
          'A # starts a comment, so the rest of this text would be lost. Put the text in quotes.',
        );
      }
    },
    Alias(_, node) {
      if (node.resolve(yaml)) return;
      throw fail(
        node.range?.[0],
        `Nothing above is marked &${node.source}. If this is text, put it in quotes.`,
      );
    },
  });

  function follow(path: Path) {
    let reached: { name: unknown; node: unknown } = { name: yaml.contents, node: yaml.contents };
    for (const step of path) {
      const child = childOf(yaml, reached.node, step);
      if (!child) return { ...reached, node: undefined };
      reached = child;
    }
    return reached;
  }

  return {
    text,
    yaml,
    content: (): unknown => yaml.toJS({ maxAliasCount: 10_000 }),
    nodeAt: (path: Path) => follow(path).node,
    /** A missing setting has no line of its own, so it takes that of the nearest thing around it. */
    locate(path: Path): string {
      const { name } = follow(path);
      return lineAt(isNode(name) ? name.range?.[0] : 0);
    },
  };
}

export type YamlFile = ReturnType<typeof parseYaml>;
