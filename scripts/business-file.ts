// Makes docs/business-file.md from the outline beside this file, the schema, and the comment above each key in the
// schema's source. `npm run reference` runs it through its test.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { businessFile } from '../src/domain/catalog/business-file';
import { affiliate } from '../src/domain/catalog/commission';
import { deposit, policy } from '../src/domain/catalog/offers';
import * as values from '../src/domain/catalog/values';
import { builtInForms } from '../src/domain/forms/library/built-in-forms';
import { condition } from '../src/domain/forms/question';
import { formText, writtenForm } from '../src/domain/forms/written-form';
import { filledOutline, unwrapped } from './outline';
import { table } from './reference.js';

const CATALOG = new URL('../src/domain/catalog/', import.meta.url);
const FORMS = new URL('../src/domain/forms/', import.meta.url);
const FORM_TEXTS = new URL('../locales/en/forms/', import.meta.url);

/** What is read here of Valibot's schemas and actions. */
interface Schema {
  type: string;
  entries?: Record<string, Schema>;
  wrapped?: Schema;
  item?: Schema;
  value?: Schema;
  options?: Schema[];
  pipe?: Schema[];
  default?: unknown;
  literal?: unknown;
  requirement?: number;
}

interface Key {
  name: string;
  path: string;
  schema: Schema;
  comment: string;
  /** Where it is declared, which is the same wherever its schema is used. */
  position: number;
  keys: Key[];
}

/** The kinds of value that have a name. The outline explains those that need it. */
const kinds = new Map<object, string>([
  [values.wording, 'wording'],
  [values.optionalWording, 'wording'],
  [values.key, 'key'],
  [values.checkoutCode, 'code'],
  [values.dollars, 'money'],
  [values.percent, 'percent'],
  [values.date, 'date'],
  [values.color, 'color'],
  [values.email, 'email'],
  [values.state, 'state'],
  [values.zip, 'ZIP'],
  [values.timeZone, 'zone'],
  [values.link, 'link'],
  [values.secretName, 'variable'],
  [values.weeklyHours, 'week'],
  [values.address, 'address'],
  [values.neededForm, 'form'],
  [policy, 'policy'],
  [deposit, 'deposit'],
  [affiliate.entries.commission, 'rate'],
  [formText, 'wording'],
  [condition, 'condition'],
  [writtenForm.entries.sections, 'nonempty list of section'],
]);

export const schemaSource = () =>
  readdirSync(CATALOG)
    .map((name) => readFileSync(new URL(name, CATALOG), 'utf8'))
    .join('\n');

const formsSource = () =>
  ['business-forms.ts', 'written-form.ts', 'question.ts']
    .map((name) => readFileSync(new URL(name, FORMS), 'utf8'))
    .join('\n');

function objectsIn(schema: Schema): Record<string, Schema>[] {
  if (schema.entries) return [schema.entries];
  const { wrapped, item, options = [], pipe = [] } = schema;
  return (pipe.length > 0 ? pipe : [wrapped, item, ...options]).flatMap((each) =>
    each ? objectsIn(each) : [],
  );
}

/** What each name stands for: a constant's value, or what a function returns. */
function definitionsIn(statements: readonly ts.Statement[]): [string, ts.Node | undefined][] {
  return statements.flatMap((each): [string, ts.Node | undefined][] => {
    if (ts.isVariableStatement(each))
      return each.declarationList.declarations.map(({ name, initializer }) => [name.getText(), initializer]);
    if (!ts.isFunctionDeclaration(each) || each.name?.text !== 'questionWith' || !each.body) return [];
    const { statements: inside } = each.body;
    return [...definitionsIn(inside), [each.name.text, inside.find(ts.isReturnStatement)?.expression]];
  });
}

/**
 * Walks a schema and its source side by side, from the constant `root`. The forms have a source of their own,
 * since they use some of the catalog's names, and `offset` keeps their positions apart.
 */
function keysOfSchema(source: string, top: Schema, root: string, topPath = '', offset = 0): Key[] {
  const constants = new Map(
    definitionsIn(ts.createSourceFile('schema.ts', source, ts.ScriptTarget.Latest, true).statements),
  );

  function literalsIn(node?: ts.Node): ts.ObjectLiteralExpression[] {
    if (!node) return [];
    if (ts.isIdentifier(node)) return literalsIn(constants.get(node.text));
    if (ts.isObjectLiteralExpression(node)) return [node];
    if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(literalsIn);
    if (!ts.isCallExpression(node) || node.expression.getText() === 'says') return [];
    if (node.expression.getText() === 'questionWith') return literalsIn(node.expression);
    // The second argument of `optional` is a default, and no schema.
    return node.arguments
      .slice(0, node.expression.getText() === 'v.optional' ? 1 : undefined)
      .flatMap(literalsIn);
  }

  const propertiesOf = ({ properties }: ts.ObjectLiteralExpression): ts.ObjectLiteralElementLike[] =>
    properties.flatMap((each) =>
      ts.isSpreadAssignment(each) ? literalsIn(each.expression).flatMap(propertiesOf) : each,
    );

  function keysOf(parent: Schema, node: ts.Node | undefined, prefix: string): Key[] {
    const literals = literalsIn(node);
    return objectsIn(parent).flatMap((entries, index) => {
      const properties = literals[index] ? propertiesOf(literals[index]) : [];
      return Object.entries(entries).map(([name, schema]) => {
        const path = prefix + name;
        const property = properties.find((each) => each.name?.getText() === name);
        const before = source.slice(property?.pos ?? 0, property?.getStart() ?? 0);
        const value = property && ts.isPropertyAssignment(property) ? property.initializer : property?.name;
        return {
          name,
          path,
          schema,
          comment: unwrapped(/\/\*\*(.*?)\*\//s.exec(before)?.[1] ?? ''),
          position: property ? offset + property.pos : -1,
          keys:
            path === 'businesses.forms'
              ? keysOfSchema(formsSource(), schema, 'businessForms', `${path}.`, source.length)
              : keysOf(schema, value, `${path}.`),
        };
      });
    });
  }

  return keysOf(top, constants.get(root), topPath);
}

const withDescendants = (keys: Key[]): Key[] => keys.flatMap((key) => [key, ...withDescendants(key.keys)]);

const stepsOf = (schema: Schema): Schema[] => [schema, ...(schema.pipe ?? []).flatMap(stepsOf)];

const written = (value: unknown): string =>
  Array.isArray(value)
    ? value.map(written).join(', ')
    : typeof value === 'number'
      ? `${value}`
      : `\`${value}\``;

function isOfNamedKind(schema: Schema): boolean {
  const inner = schema.wrapped ?? schema.item;
  return kinds.has(schema) || (inner !== undefined && isOfNamedKind(inner));
}

function typeOf(schema: Schema): string {
  const named = kinds.get(schema);
  if (named) return named;
  if (schema.wrapped) return typeOf(schema.wrapped);

  const steps = stepsOf(schema);
  const step = (type: string) => steps.find((each) => each.type === type);
  const kind = steps.map((each) => kinds.get(each)).find(Boolean);
  const [least, most, longest] = ['min_value', 'max_value', 'max_length'].map(
    (type) => step(type)?.requirement,
  );
  const { item, value, options = [] } = schema;

  if (most !== undefined) return `${step('integer') ? '' : `${kind ?? 'number'} `}${least}–${most}`;
  // Such a minimum is checked in cents.
  if (kind === 'money' && least) return `money from ${least / 100}`;
  if (kind) return kind;
  if (item) {
    const list = `${step('non_empty') ? 'nonempty ' : ''}list${longest ? ` (${longest} at most)` : ''}`;
    return typeOf(item) === 'map' ? list : `${list} of ${typeOf(item)}`;
  }
  if (value) return `map of ${typeOf(value)}`;
  if (schema.type === 'picklist') return written(options);
  if (schema.type === 'literal') return written(schema.literal);
  if (schema.type === 'union') return options.map(typeOf).join(', or ');
  if (schema.type === 'number') return step('integer') ? `${least} or more` : 'number';
  if (schema.type === 'boolean') return 'flag';
  if (schema.type === 'string') return 'text';
  if (objectsIn(schema).length > 0) return 'map';
  throw new Error(`Teach scripts/business-file.ts to describe a schema of type ${schema.type}.`);
}

function defaultOf({ default: value = '' }: Schema): string {
  if (value === false) return '';
  if (typeof value !== 'object' || Array.isArray(value)) return `${value}` && written(value);
  return Object.entries(value ?? {})
    .map(([name, each]) => `\`${name}: ${each}\``)
    .join(', ');
}

const nameOf = ({ name, schema }: Key) => (schema.type === 'optional' ? `\`${name}\`` : `**\`${name}\`**`);

const takes = ({ schema }: Key) => [typeOf(schema), defaultOf(schema)].filter(Boolean).join('; ');

/** Whether its comment only repeats its name, as "Name." does. */
const isPlain = ({ name, comment, keys, schema }: Key) =>
  (keys.length === 0 || isOfNamedKind(schema)) &&
  ['id.', `${name.toLowerCase()}.`].includes(comment.toLowerCase());

const withType = (key: Key) => (takes(key) === key.name ? nameOf(key) : `${nameOf(key)} (${takes(key)})`);

const listed = new Intl.ListFormat('en-GB');

function builtInFormsTable(): string {
  const rows = builtInForms.map(({ id, file, guardian, staffParts = [] }) => {
    const { title } = JSON.parse(readFileSync(new URL(`${file}.json`, FORM_TEXTS), 'utf8'));
    const parts = staffParts.map(({ role }) => role).join(', ');
    return [guardian ? title : `${title} (18+)`, `\`${id}\``, `\`${file}\``, parts];
  });
  return table(['Form', 'Id', 'File', 'Staff part'], rows);
}

export function businessFileReference(source = schemaSource()): string {
  const top = keysOfSchema(source, businessFile, 'businessFile');
  const all = withDescendants(top);
  const pathsOf = (keys: Key[]) => keys.map(({ path }) => path).join(', ');

  const bare = all.filter(({ comment }) => !comment);
  if (bare.length > 0)
    throw new Error(`Say what each means in a /** comment */ above it, in src/domain: ${pathsOf(bare)}.`);

  function keyAt(path: string): Key {
    const key = all.find((each) => each.path === path);
    if (!key) throw new Error(`scripts/business-file.md names ${path}, which is not a key.`);
    return key;
  }

  const outline = (slots: Parameters<typeof filledOutline>[2]) =>
    filledOutline('business-file', 'src/domain/catalog and src/domain/forms', slots);
  const sections = [...outline({}).matchAll(/<!-- keys: (.+) -->/g)].map(([, path]) => path);
  const shown = new Set<number>();

  /** The keys that have no section and were not shown before. From now on they count as shown. */
  function takeUnshown(keys: Key[]): Key[] {
    const unshown: Key[] = [];
    for (const key of keys) {
      if (sections.includes(key.path) || shown.has(key.position)) continue;
      shown.add(key.position);
      unshown.push(key);
    }
    return unshown;
  }

  const line = (key: Key, meaning = meaningOf(key)) => withType(key) + (isPlain(key) ? '' : `: ${meaning}`);
  const lines = (keys: Key[]) => takeUnshown(keys).map((key) => line(key));
  const meaningOf = ({ comment, schema, keys }: Key): string =>
    [comment, ...(isOfNamedKind(schema) ? [] : lines(keys))].join(' <br>');
  const tableOf = (keys: Key[]) =>
    table(
      ['Key', 'Type; default', 'Meaning'],
      takeUnshown(keys).map((key) => [nameOf(key), takes(key), meaningOf(key)]),
    );

  const text = outline({
    forms: builtInFormsTable,
    top: () => tableOf(top),
    fields: (path) => lines(keyAt(path).keys).join(' <br>'),
    keys(path) {
      const key = keyAt(path);
      shown.add(key.position);
      const plain = [...new Map(key.keys.filter(isPlain).map((each) => [each.name, each])).values()];
      const lead =
        plain.length > 1
          ? `Each has ${listed.format([...takeUnshown(plain).map(withType), 'these:'])}\n\n`
          : '';
      return `${line(key, key.comment)}\n\n${lead}${tableOf(key.keys)}`;
    },
  });
  const missing = all.filter(({ position }) => !shown.has(position));
  if (missing.length > 0)
    throw new Error(`Give these a place in scripts/business-file.md: ${pathsOf(missing)}.`);
  return text;
}
