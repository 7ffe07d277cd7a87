import { createContext, type ReactNode, use, useEffect } from 'react';
import type { Settings } from '../../../../contract/desk/settings';
import type { WrittenBusiness } from '../../../../domain/catalog/business-file';
import { ruleAt, valueAt, withValue } from '../../../../domain/catalog/paths';
import type { Finding, Path } from '../../../../domain/findings';
import type { Language } from '../../../../domain/language';
import { useProvided } from '../../../../runtime/context';

/** Settings that are being edited. Each field reads and writes its own part, by path. */
export interface Draft {
  settings: Settings;
  /** As they were when editing began. */
  saved: Settings;
  findings: Finding[];
  /** The tab that is open on every piece of wording. */
  tab: Language;
  openTab(language: Language): void;
  change(edit: (settings: Settings) => Settings): void;
  forgetFindings(): void;
  /** Has a finding shown beside a field, and under its label in the summary. */
  claim(finding: Finding, field: string, label: string): void;
  /** Holds the save back until an upload has ended. */
  waitFor(work: Promise<unknown>): void;
}

export const DraftContext = createContext<Draft | null>(null);
export const useDraft = () => useProvided(DraftContext);

/** The business as it has been edited so far. */
export const useDraftBusiness = (): Partial<WrittenBusiness> => useDraft().settings.business ?? {};

const PathContext = createContext<Path>(['business']);

/** A dotted path from the nearest `Within`, or from the top if it starts with a slash. A list gives its steps as they are. */
export type At = string | number | Path;

function usePath(at: At): Path {
  const outer = use(PathContext);
  if (typeof at !== 'string') return outer.concat(at);
  const steps = at.split(/[/.]/).filter(Boolean);
  return at.startsWith('/') ? steps : [...outer, ...steps];
}

export function Within({ at, children }: { readonly at: At; readonly children: ReactNode }) {
  return <PathContext value={usePath(at)}>{children}</PathContext>;
}

export const isInside = ({ path }: Finding, outer: Path): boolean =>
  outer.every((step, at) => path[at] === step);

/** One setting. The value is whatever was typed, which only the server's check holds to its type. */
export function useSetting<Value>(at: At) {
  const draft = useDraft();
  const path = usePath(at);
  const inFile = path[0] === 'business' ? ['businesses', 0, ...path.slice(1)] : path;
  const { isOptional, otherwise } = ruleAt(inFile);
  // A group that is left out, such as the cancellation policy, may have a default as a whole.
  const filled = (settings: Settings) => {
    const group = ruleAt(inFile.slice(0, -1)).otherwise;
    const outer = path.slice(0, -1);
    return group && !valueAt(settings, outer) ? withValue(settings, outer, group) : settings;
  };
  return {
    path,
    name: path.join('.'),
    value: (valueAt(filled(draft.settings), path) ?? otherwise) as Value | undefined,
    otherwise: otherwise as Value | undefined,
    optional: isOptional && (otherwise === undefined || otherwise === ''),
    set: (value: Value | undefined) => draft.change((settings) => withValue(filled(settings), path, value)),
  };
}

export interface SettingProps {
  readonly at: At;
  readonly label: string;
  readonly hint?: string | undefined;
  /** Where the business file allows leaving it out, but this form does not, or the other way round. */
  readonly optional?: boolean;
}

/** A setting with props for its `Field`, which shows the findings in it. With `isGroup`, only those about it as a whole. */
export function useSettingField<Value>({ at, label, hint, optional }: SettingProps, isGroup = false) {
  const { findings, claim } = useDraft();
  const setting = useSetting<Value>(at);
  const { name, path } = setting;
  const own = findings.filter((each) => isInside(each, path) && !(isGroup && each.path.length > path.length));
  useEffect(() => {
    for (const each of own) claim(each, name, label);
  });
  return { ...setting, field: { name, label, hint, optional: optional ?? setting.optional } };
}
