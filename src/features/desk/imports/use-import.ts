import { useEffect, useRef, useState } from 'react';
import * as v from 'valibot';
import { failureCode } from '../../../client/api-error';
import {
  type Counts,
  getImportProgress,
  type ImportChoices,
  type ImportKind,
  type ImportReport,
  importFile,
  MOST_UPLOAD_MEGABYTES,
  type Reading,
} from '../../../contract/desk/imports';
import { getSettings } from '../../../contract/desk/settings';
import { getDeskSession } from '../../../contract/desk/sign-in';
import { openWidget } from '../../../contract/widget';
import { useErrorText } from '../../../runtime/error-text';
import { randomKey } from '../../../runtime/random-key';
import { readStored, writeStored } from '../../../runtime/storage';
import { discard, refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { useDesk } from '../context';
import { useText } from './text';

interface Run {
  id: string;
  step: 'preview' | 'import';
  /** Its own reply will never come, after a reload or a lost connection, so the server is asked how it ended. */
  isOrphan?: boolean;
}

interface State {
  file?: File | undefined;
  choices: ImportChoices;
  report?: ImportReport | undefined;
  /** Kept once one is chosen, so that the choice can be seen and changed. */
  readings?: Reading[] | undefined;
  run?: Run | undefined;
  problem?: string | undefined;
  done?: Counts | undefined;
}

/** A file's way from its preview to its import. The file stays in the browser, and is sent for each step. */
export function useImport(kind: ImportKind, onDone: ((counts: Counts) => void) | undefined) {
  const t = useText();
  const errorText = useErrorText();
  const send = useSend();
  const storageKey = `import ${useDesk().business.code} ${kind}`;
  const [state, setState] = useState<State>(() => {
    const id = readStored('sessionStorage', storageKey, v.string());
    return { choices: {}, run: id ? { id, step: 'import', isOrphan: true } : undefined };
  });
  const latest = useRef('');
  const { run } = state;
  const { data: status } = useQuery(getImportProgress, run ? { run: run.id } : null, {
    refreshInterval: 700,
  });

  async function finish(changes: Partial<State>) {
    writeStored('sessionStorage', storageKey, null);
    if (changes.done && kind === 'services')
      await Promise.all([discard(getSettings), refresh(getDeskSession, openWidget)]);
    setState((before) => ({ ...before, ...changes, run: undefined }));
    if (changes.done) onDone?.(changes.done);
  }

  const ending = run?.isOrphan && status?.state !== 'running' ? status : undefined;
  useEffect(() => {
    if (ending && latest.current !== 'ended') {
      latest.current = 'ended';
      void finish(ending.counts ? { done: ending.counts } : { problem: t('interrupted') });
    }
  });

  async function start(step: Run['step'], file: File, choices: ImportChoices) {
    const id = randomKey();
    latest.current = id;
    setState((before) => ({
      file,
      choices,
      run: { id, step },
      ...(before.file === file && {
        report: before.report,
        readings: before.report?.readings ?? before.readings,
      }),
    }));
    if (step === 'import') writeStored('sessionStorage', storageKey, id);
    try {
      const report = await send(importFile, { file, kind, step, run: id, choices: JSON.stringify(choices) });
      if (latest.current === id)
        await finish({ report, done: (step === 'import' && report.counts) || undefined });
    } catch (error) {
      if (latest.current !== id) return;
      if (step === 'preview') return finish({ problem: errorText(failureCode(error)), report: undefined });
      await discard(getImportProgress);
      setState((before) => ({ ...before, run: { id, step, isOrphan: true } }));
    }
  }

  const { file, choices } = state;
  return {
    ...state,
    readings: state.report?.readings ?? state.readings,
    progress: run && status?.progress,
    async open(chosen: File) {
      if (chosen.size > MOST_UPLOAD_MEGABYTES * 2 ** 20) {
        latest.current = '';
        return setState({ choices: {}, problem: t('tooLarge', { most: MOST_UPLOAD_MEGABYTES }) });
      }
      // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
      await start('preview', new File([await chosen.arrayBuffer()], chosen.name), {});
    },
    choose: (changes: ImportChoices) => file && start('preview', file, { ...choices, ...changes }),
    confirm: () => file && start('import', file, choices),
  };
}
