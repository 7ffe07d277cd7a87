import { useEffect, useRef, useState } from 'react';
import { useSubmit } from '../../../../blocks/submit/use-submit';
import type { OutputOf } from '../../../../contract/call';
import type { previewSettings } from '../../../../contract/desk/revisions';
import type { SaveOutcome, Settings } from '../../../../contract/desk/settings';
import { isFields, isSame } from '../../../../domain/catalog/changes';
import { valueAt } from '../../../../domain/catalog/paths';
import type { Finding } from '../../../../domain/findings';
import { type LocalizedText, textIn } from '../../../../domain/language';
import { useLanguage } from '../../../../runtime/text';
import type { FormValues, Problem } from '../../../../ui/form';
import { pageOf } from '../history/labels';
import { useFindingText, useText } from '../text';
import type { Draft } from './draft';
import { type Edit, storedEdit, storeEdit } from './stored-drafts';

export interface SaveRequest extends Edit {
  overrides: number | undefined;
  accepts: string[];
}

export interface EditorOptions {
  /** What is typed is kept under this name. */
  readonly name: string;
  readonly inForce: Edit;
  save(request: SaveRequest): Promise<SaveOutcome>;
  /** `values` are the form's, with the button that submitted it. */
  onSaved?(settings: Settings, values: FormValues): unknown;
  /** Left out where there is no widget to show yet. */
  preview?: ((edit: Edit) => Promise<OutputOf<typeof previewSettings>>) | undefined;
}

/** The names of the items that a path goes through, such as a provider's. */
function itemsAlong({ path }: Finding, settings: Settings, word: (text: LocalizedText) => string): string[] {
  return path.flatMap((step, at) => {
    const item = typeof step === 'number' && valueAt(settings, path.slice(0, at + 1));
    const name = isFields(item) && (item.name ?? item.title ?? item.label ?? item.code ?? item.url);
    return name ? word(name as LocalizedText) : [];
  });
}

const listsByKind = {
  category: 'categories',
  consultation: 'consultations',
  service: 'services',
  provider: 'providers',
  place: 'facilities',
} as const;

/** The name of what a finding misses, which it knows only by key. */
function missedBy({ values }: Finding, { business }: Settings): LocalizedText | undefined {
  const list = listsByKind[values.what as keyof typeof listsByKind];
  return business?.[list]?.find(({ key }) => key === values.name)?.name;
}

/** Keeps a draft of settings, saves it, and turns what the server finds into a form's problems. */
export function useEditor({ name, inForce, save, onSaved, preview }: EditorOptions) {
  const t = useText();
  const word = useFindingText();
  const language = useLanguage();
  const { run, form } = useSubmit();
  const [edit, setEdit] = useState(() => storedEdit(name));
  const [answer, setAnswer] = useState<SaveOutcome>();
  const [claims, setClaims] = useState(new Map<Finding, Omit<Problem, 'message'>>());
  const [tab, openTab] = useState(inForce.settings.business?.language ?? 'en');
  // Fields keep the text that was typed, so they start again when it is saved or discarded.
  const [round, setRound] = useState(0);
  const [previewCode, setPreviewCode] = useState<string | null>(null);
  const latest = useRef(edit);
  const submitted = useRef<FormValues>({});
  const uploads = useRef<Promise<unknown>[]>([]);

  const { settings } = edit ?? inForce;
  const isChanged = !!edit && !isSame(edit.settings, inForce.settings);
  const findings = answer?.outcome === 'refused' ? answer.findings : [];
  useEffect(() => storeEdit(name, isChanged ? edit : undefined), [name, edit, isChanged]);

  function keep(next: Edit | undefined) {
    latest.current = next;
    setEdit(next);
  }

  function startAgain(outcome?: SaveOutcome) {
    storeEdit(name, undefined);
    keep(undefined);
    setAnswer(outcome);
    setRound(round + 1);
  }

  const saveAccepting = (accepts: string[]) =>
    run(async () => {
      await Promise.allSettled(uploads.current.splice(0));
      const sent = latest.current ?? inForce;
      const overrides = findings.some(({ code }) => code === 'conflict') ? answer?.revision : undefined;
      // A conflict that was overridden stays so while the bookings are confirmed.
      const outcome = await save({
        ...sent,
        accepts,
        overrides: accepts.length > 0 ? answer?.revision : overrides,
      });
      if (outcome.outcome !== 'saved') return setAnswer(outcome);
      startAgain(outcome);
      await onSaved?.(sent.settings, submitted.current);
    });

  function submit(values: FormValues) {
    submitted.current = values;
    return saveAccepting([]);
  }

  const openPreview =
    preview &&
    (() =>
      run(async () => {
        await Promise.allSettled(uploads.current.splice(0));
        const checked = await preview(latest.current ?? inForce);
        setPreviewCode(checked.code);
        if (checked.code) setAnswer(undefined);
        else setAnswer({ outcome: 'refused', revision: inForce.base, findings: checked.findings });
      }));

  const problems = findings.map((each): Problem => {
    const { field, label } = claims.get(each) ?? {};
    const where = itemsAlong(each, settings, (text) => textIn(text, language));
    const missed = each.code === 'unknown' && missedBy(each, inForce.settings);
    const values = missed ? { name: textIn(missed, language) } : each.values;
    const page = missed && !field && pageOf(String(each.path[1]));
    const message = page
      ? t('form.neededOn', { ...values, page: t(`pages.${page}`) })
      : word(each.code, values);
    if (field) return { field, message, label: [...where, label].join(' › ') };
    return { message: where.length > 0 ? t('form.about', { name: where.join(' › '), message }) : message };
  });

  const draft: Draft = {
    settings,
    saved: inForce.settings,
    findings,
    tab,
    openTab,
    change(change) {
      const { base, settings } = latest.current ?? inForce;
      keep({ base, settings: change(settings) });
    },
    forgetFindings: () => setAnswer(undefined),
    claim: (finding, field, label) => {
      if (!claims.has(finding)) setClaims((before) => new Map(before).set(finding, { field, label }));
    },
    waitFor: (work) => uploads.current.push(work),
  };

  return {
    draft,
    round,
    answer,
    isChanged,
    request: edit ?? inForce,
    submit,
    saveAccepting,
    previewCode,
    openPreview,
    closePreview: () => setPreviewCode(null),
    discard: () => startAgain(),
    form: {
      busy: form.busy,
      problems: form.problems ?? [
        ...new Map(problems.map((each) => [each.field ?? each.message, each])).values(),
      ],
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
