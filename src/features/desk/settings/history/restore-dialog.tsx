import { useState } from 'react';
import { useSubmit } from '../../../../blocks/submit/use-submit';
import type { OutputOf } from '../../../../contract/call';
import { getRevision, listRevisions } from '../../../../contract/desk/revisions';
import { type SaveOutcome, saveSettings } from '../../../../contract/desk/settings';
import { getDeskSession } from '../../../../contract/desk/sign-in';
import { openWidget } from '../../../../contract/widget';
import { valueAt } from '../../../../domain/catalog/paths';
import type { Finding } from '../../../../domain/findings';
import { useScope } from '../../../../runtime/scope';
import { refresh } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { FormDialog } from '../../../../ui/form-dialog';
import { Text } from '../../../../ui/layout';
import { AffectedList, Warnings } from '../kit/affected-list';
import { useFindingText, useText } from '../text';
import type { Step } from './differences';
import { useHistoryText } from './text';
import type { Words } from './use-words';

interface RestoreProps {
  readonly version: OutputOf<typeof getRevision>;
  /** How many settings it changes. */
  readonly count: number;
  readonly words: Words;
  onClose(): void;
  onRestored(): void;
}

export function RestoreDialog({ version, count, words, onClose, onRestored }: RestoreProps) {
  const t = useHistoryText();
  const shared = useText();
  const word = useFindingText();
  const send = useSend();
  const { toast } = useScope();
  const { run, form } = useSubmit();
  const [answer, setAnswer] = useState<SaveOutcome>();
  const { revision, settings, inForce } = version;
  const findings = answer?.findings ?? [];
  const toConfirm = answer?.outcome === 'toConfirm';

  const restore = () =>
    run(async () => {
      const accepts = toConfirm ? findings.flatMap(({ affected = [] }) => affected.map(({ id }) => id)) : [];
      const saved = await send(saveSettings, {
        base: inForce.revision,
        settings,
        restores: revision,
        accepts,
      });
      if (saved.findings.some(({ code }) => code === 'conflict')) {
        await refresh(getRevision);
        toast(t('overtaken'));
        return onClose();
      }
      if (saved.outcome !== 'saved') return setAnswer(saved);
      await refresh(listRevisions, getDeskSession, openWidget);
      toast(t('restored', { revision }));
      onRestored();
    });

  function problemOf({ code, values, path }: Finding) {
    const steps = path.map(
      (step, at): Step =>
        typeof step === 'number' ? { item: valueAt(settings, path.slice(0, at + 1)) } : { setting: step },
    );
    const message = word(code, values);
    return {
      message: path.length > 1 ? shared('form.about', { name: words.trail(steps), message }) : message,
    };
  }

  return (
    <FormDialog
      title={t('restoreTitle', { revision })}
      action={t(toConfirm ? 'restoreAnyway' : 'restore')}
      dismiss={t('keep')}
      busy={form.busy}
      problems={form.problems ?? (toConfirm ? [] : findings.map(problemOf))}
      onSubmit={restore}
      onClose={onClose}
    >
      {toConfirm ? (
        <Warnings findings={findings} />
      ) : (
        <>
          <Text>{t('restoreText', { count })}</Text>
          <AffectedList findings={findings} />
        </>
      )}
    </FormDialog>
  );
}
