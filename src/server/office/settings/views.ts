// An admin edits one business at a time, with what the businesses share if they are an admin of them all.
import type { Settings } from '../../../contract/desk/settings';
import type { BusinessFile } from '../../../domain/catalog/business-file';
import type { Finding } from '../../../domain/findings';
import type { DeskScope } from '../../platform/api/endpoint';
import { refuse } from '../../platform/refusal';

type Editor = Pick<DeskScope, 'staff' | 'business'>;

export const businessIn = (file: BusinessFile | undefined, code: string) =>
  file?.businesses.find((each) => each.code === code);

/** The part of a revision that this admin may see. */
export function viewOf(editor: Editor, file: BusinessFile): Settings {
  const { organization, affiliates } = file;
  return {
    business: businessIn(file, editor.business.code) ?? null,
    ...(editor.staff.overseesAll && { organization, affiliates }),
  };
}

/** A revision with that part replaced. A business's code never changes, since its records go by it. */
export function withView(
  editor: Editor,
  file: BusinessFile,
  { business, organization, affiliates }: Settings,
): BusinessFile {
  const { code } = editor.business;
  if (!business && !editor.staff.overseesAll) refuse('desk.forbidden');
  const businesses = file.businesses.flatMap((each) =>
    each.code !== code ? each : business ? { ...business, code } : [],
  );
  return { ...file, businesses, ...(editor.staff.overseesAll && { organization, affiliates }) };
}

/** Moves findings to the paths of the view. Of another business, they say no more than that it stands in the way. */
export function inView(findings: Finding[], file: BusinessFile | undefined, code: string): Finding[] {
  const place = file?.businesses.findIndex((each) => each.code === code);
  return findings.map((each) => {
    const [list, at, ...rest] = each.path;
    if (list !== 'businesses') return each;
    return at === code || at === place ? { ...each, path: ['business', ...rest] } : { ...each, path: [] };
  });
}
