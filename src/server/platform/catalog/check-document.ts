import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { businessFile, type Catalog } from '../../../domain/catalog/business-file';
import { type Finding, finding, findingIn, type Path } from '../../../domain/findings';
import { crossCheck } from './cross-checks';
import { settingsAt } from './json-schema';

export const pathOf = (issue: v.GenericIssue): Path =>
  (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));

function unknownSetting(path: Path): Finding {
  const written = String(path.at(-1)).toLowerCase();
  const known = settingsAt(path.slice(0, -1));
  const slips = (name: string) => distance(written, name.toLowerCase());
  const [nearest] = known.toSorted((a, b) => slips(a) - slips(b));
  if (!nearest) return finding('unknownSetting', path);
  return slips(nearest) <= 2
    ? finding('nearSetting', path, { nearest })
    : finding('straySetting', path, { choices: known.join(', ') });
}

function findingOf(issue: v.GenericIssue): Finding {
  const path = pathOf(issue);
  if (issue.type === 'strict_object') {
    if (issue.expected === 'never') return unknownSetting(path);
    return finding(issue.input === undefined ? 'missing' : 'notSettings', path);
  }
  const said = findingIn(issue.message, path);
  if (said) return said;
  const choices = issue.expected?.replace(/[()"]/g, '').replaceAll(' | ', ', ') ?? '';
  return issue.type === 'picklist' || issue.type === 'variant'
    ? finding('choice', path, { choices })
    : finding('invalid', path, { detail: issue.message });
}

/** The one check of settings, wherever they come from. With no `catalog`, they do not even have the right shape. */
export function checkDocument(content: unknown): { catalog?: Catalog; findings: Finding[] } {
  const result = v.safeParse(businessFile, content, { abortPipeEarly: true });
  return result.success
    ? { catalog: result.output, findings: crossCheck(result.output) }
    : { findings: result.issues.map(findingOf) };
}
