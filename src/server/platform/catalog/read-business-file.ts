import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import { isScalar } from 'yaml';
import { type BusinessFile, businessFile } from '../../../domain/catalog/business-file';
import { type Finding, finding, type Path } from '../../../domain/findings';
import { readText } from '../read-text';
import { SetupError } from '../setup-error';
import { checkDocument, pathOf } from './check-document';
import { inFileWords } from './file-wording';
import { hashOfPicture, judgePicture, type Picture, pictureSlots, STORED_PICTURES } from './pictures';
import { parseYaml, type YamlFile } from './yaml-file';

/** A business file with no mistakes, whose pictures have been read and now go by their address. */
export interface CheckedFile {
  document: BusinessFile;
  /** The revision that it was exported from, or 0. */
  revision: number;
  assets: Picture[];
}

function readPictures(document: BusinessFile, folder: string) {
  const assets: CheckedFile['assets'] = [];
  const findings: Finding[] = [];
  for (const { kind, path, source, replace } of pictureSlots(document)) {
    if (!source || /^(https:\/\/|\/assets\/[0-9a-f]{32}$)/.test(source)) continue;
    const file = resolve(folder, source);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
      findings.push(finding('noPicture', path, { file }));
      continue;
    }
    const content = readFileSync(file);
    const judged = judgePicture(file, content, path);
    if ('code' in judged) {
      findings.push(judged);
      continue;
    }
    const hash = hashOfPicture(kind, content);
    assets.push({ ...judged, kind, hash, content, file });
    replace(STORED_PICTURES + hash);
  }
  return { assets, findings };
}

export const refusalOf = (findings: Finding[], locate = (_: Path) => '') =>
  new SetupError(
    findings
      .map((each) => `${locate(each.path)}${each.path.join('.') || 'The file'}: ${inFileWords(each)}`)
      .join('\n'),
  );

/** Checks a business file's content, or throws every mistake in it. Pictures are looked for from `folder`. */
export function checkBusinessFile(
  content: unknown,
  folder: string,
  locate?: (path: Path) => string,
): CheckedFile {
  const { catalog, findings } = checkDocument(content);
  if (!catalog) throw refusalOf(findings, locate);

  // Through JSON, so that a provider whom two businesses share by a YAML alias becomes two copies.
  const { revision = 0, ...document }: BusinessFile = JSON.parse(JSON.stringify(content));
  const pictures = readPictures(document, folder);
  findings.unshift(...pictures.findings);
  if (findings.length > 0) throw refusalOf(findings, locate);
  return { document, revision, assets: pictures.assets };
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
