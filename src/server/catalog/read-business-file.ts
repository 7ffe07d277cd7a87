import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import * as v from 'valibot';
import { isNode, LineCounter, parseDocument, visit } from 'yaml';
import type { Tables } from '../db/tables';
import { SetupError } from '../setup-error';
import { type BusinessFile, businessFile } from './business-file';
import { crossCheck, type Mistake, type Path } from './cross-checks';

/** A business file with no mistakes, whose pictures have been read and now go by their address. */
export interface CheckedFile {
  document: BusinessFile;
  assets: Tables['assets'][];
}

const pictureTypes: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

function mistakeOf(issue: v.GenericIssue): Mistake {
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
  if (issue.type !== 'strict_object') return { path, message: issue.message };
  if (issue.expected === 'never') return { path, message: 'This is not a setting. Check its spelling.' };
  return {
    path,
    message: issue.input === undefined ? 'This is missing.' : 'Write settings here, as name: value.',
  };
}

function pictureSlots({ organization, businesses }: BusinessFile) {
  const slot = <Key extends string>(owner: { [K in Key]?: string | undefined }, key: Key, path: Path) => ({
    path: [...path, key],
    source: owner[key],
    replace: (address: string) => Object.assign(owner, { [key]: address }),
  });
  return [
    slot(organization ?? {}, 'logo', ['organization']),
    ...businesses.flatMap((business, at) => [
      slot(business, 'logo', ['businesses', at]),
      ...(business.providers ?? []).map((each, index) =>
        slot(each, 'portrait', ['businesses', at, 'providers', index]),
      ),
    ]),
  ];
}

function readPictures(document: BusinessFile, folder: string) {
  const assets: CheckedFile['assets'] = [];
  const mistakes: Mistake[] = [];
  for (const { path, source, replace } of pictureSlots(document)) {
    if (!source || source.startsWith('https://')) continue;
    const file = resolve(folder, source);
    const contentType = pictureTypes[extname(file).toLowerCase()];
    if (!contentType || !existsSync(file)) {
      mistakes.push({ path, message: `There is no SVG, PNG, JPEG or WebP picture at ${file}.` });
      continue;
    }
    const content = readFileSync(file);
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 32);
    assets.push({ hash, contentType, content });
    replace(`/assets/${hash}`);
  }
  return { assets, mistakes };
}

/** Checks a business file's content, or throws every mistake in it. Pictures are looked for from `folder`. */
export function checkBusinessFile(content: unknown, folder: string, locate = (_: Path) => ''): CheckedFile {
  const fail = (mistakes: Mistake[]) =>
    new SetupError(
      mistakes
        .map(({ path, message }) => `${locate(path)}${path.join('.') || 'The file'}: ${message}`)
        .join('\n'),
    );

  const result = v.safeParse(businessFile, content, { abortPipeEarly: true });
  if (!result.success) throw fail(result.issues.map(mistakeOf));

  // Through JSON, so that a provider whom two businesses share by a YAML alias becomes two copies.
  const document: BusinessFile = JSON.parse(JSON.stringify(content));
  const { assets, mistakes } = readPictures(document, folder);
  mistakes.push(...crossCheck(result.output));
  if (mistakes.length > 0) throw fail(mistakes);
  return { document, assets };
}

export function readBusinessFile(file: string): CheckedFile {
  if (!existsSync(file)) throw new SetupError(`There is no business file at ${file}.`);
  const lineCounter = new LineCounter();
  const yaml = parseDocument(readFileSync(file, 'utf8'), { lineCounter, merge: true, prettyErrors: false });
  const lineAt = (offset: number) => `${file}:${lineCounter.linePos(offset).line}: `;
  if (yaml.errors.length > 0) {
    throw new SetupError(yaml.errors.map((error) => lineAt(error.pos[0]) + error.message).join('\n'));
  }

  visit(yaml, {
    // YAML reads the ZIP code 02134 as the number 2134.
    Scalar(_, node) {
      if (/^0\d{4}$/.test(node.source ?? '')) node.value = node.source;
    },
    Alias(_, node) {
      if (node.resolve(yaml)) return;
      throw new SetupError(`${lineAt(node.range?.[0] ?? 0)}Nothing above is marked &${node.source}.`);
    },
  });

  /** A missing setting has no line of its own, so it takes that of the nearest thing around it. */
  function locate(path: Path): string {
    const node = yaml.getIn(path, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return path.length > 0 ? locate(path.slice(0, -1)) : lineAt(0);
  }

  return checkBusinessFile(yaml.toJS({ maxAliasCount: 10_000 }), dirname(file), locate);
}
