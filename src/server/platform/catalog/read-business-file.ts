import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { isScalar } from 'yaml';
import { readText } from '../read-text';
import { SetupError } from '../setup-error';
import { type BusinessFile, businessFile } from './business-file';
import { crossCheck, type Mistake, type Path } from './cross-checks';
import { settingsAt } from './json-schema';
import { type Picture, type PictureKind, problemWithPicture } from './pictures';
import { parseYaml, type YamlFile } from './yaml-file';

/** A business file with no mistakes, whose pictures have been read and now go by their address. */
export interface CheckedFile {
  document: BusinessFile;
  assets: Picture[];
}

const pictureTypes: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

const pathOf = (issue: v.GenericIssue): Path =>
  (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));

function unknownSetting(path: Path): string {
  const written = String(path.at(-1)).toLowerCase();
  const known = settingsAt(path.slice(0, -1));
  const slips = (name: string) => distance(written, name.toLowerCase());
  const [nearest] = known.toSorted((a, b) => slips(a) - slips(b));
  if (!nearest) return 'This is not a setting. Check its spelling.';
  return slips(nearest) <= 2
    ? `This is not a setting. Did you mean ${nearest}?`
    : `This is not a setting here. Check its indentation, or use one of: ${known.join(', ')}.`;
}

function mistakeOf(issue: v.GenericIssue): Mistake {
  const path = pathOf(issue);
  if (issue.type === 'picklist' && issue.message.startsWith('Invalid type')) {
    return {
      path,
      message: `Write one of: ${issue.expected?.replace(/[()"]/g, '').replaceAll(' | ', ', ')}.`,
    };
  }
  if (issue.type !== 'strict_object') return { path, message: issue.message };
  if (issue.expected === 'never') return { path, message: unknownSetting(path) };
  return {
    path,
    message: issue.input === undefined ? 'This is missing. Add it.' : 'Write settings here, as name: value.',
  };
}

function pictureSlots({ organization, businesses }: BusinessFile) {
  const slot = <Key extends PictureKind>(
    owner: { [K in Key]?: string | undefined },
    key: Key,
    path: Path,
  ) => ({
    kind: key,
    path: [...path, key],
    source: owner[key],
    replace: (address: string) => Object.assign(owner, { [key]: address }),
  });
  return [
    slot(organization ?? {}, 'logo', ['organization']),
    ...businesses.flatMap((business, at) => [
      slot(business, 'logo', ['businesses', at]),
      ...(business.services ?? []).map((each, index) =>
        slot(each, 'photo', ['businesses', at, 'services', index]),
      ),
      ...(business.providers ?? []).map((each, index) =>
        slot(each, 'portrait', ['businesses', at, 'providers', index]),
      ),
    ]),
  ];
}

function readPictures(document: BusinessFile, folder: string) {
  const assets: CheckedFile['assets'] = [];
  const mistakes: Mistake[] = [];
  for (const { kind, path, source, replace } of pictureSlots(document)) {
    if (!source || source.startsWith('https://')) continue;
    const file = resolve(folder, source);
    const contentType = pictureTypes[extname(file).toLowerCase()];
    if (!contentType || !existsSync(file)) {
      mistakes.push({ path, message: `There is no SVG, PNG, JPEG or WebP picture at ${file}.` });
      continue;
    }
    const content = readFileSync(file);
    const message = problemWithPicture(file, contentType, content);
    if (message) {
      mistakes.push({ path, message });
      continue;
    }
    // Each kind is stored at its own size, so one file has an address for each.
    const salt = kind === 'logo' ? '' : kind;
    const hash = createHash('sha256').update(content).update(salt).digest('hex').slice(0, 32);
    assets.push({ kind, hash, contentType, content, file });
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

/** YAML takes `phone: 5125550100` for a number and `price: "199"` for text. The setting says which is meant. */
function retypeScalars({ content, nodeAt }: YamlFile): void {
  for (const issue of v.safeParse(businessFile, content(), { abortPipeEarly: true }).issues ?? []) {
    const node = nodeAt(pathOf(issue));
    if (issue.kind !== 'schema' || !isScalar(node) || !node.source) continue;
    const expected = issue.expected ?? '';
    if (typeof node.value === 'number' && /\bstring\b/.test(expected)) node.value = node.source;
    else if (/^(number|\d+)$/.test(expected) && /^\d+(\.\d+)?$/.test(node.source))
      node.value = Number(node.source);
    else if (expected === 'boolean' && /^(yes|no|true|false)$/i.test(node.source))
      node.value = /^[yt]/i.test(node.source);
  }
}

/** Checks the text of the business file at `file`, which need not be saved yet. */
export function parseBusinessFile(file: string, text: string): CheckedFile {
  const parsed = parseYaml(file, text);
  retypeScalars(parsed);
  return checkBusinessFile(parsed.content(), dirname(file), parsed.locate);
}

export function readBusinessFile(file: string): CheckedFile {
  if (!existsSync(file)) {
    throw new SetupError(`There is no business file at ${file}. \`wellness init\` writes one.`);
  }
  return parseBusinessFile(file, readText(file));
}
