import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { getTabDraft, saveTabDraft } from '../contract/tab-drafts';
import { useWidgetStore } from './context';
import { randomKey } from './random-key';
import { changeEntries } from './store';
import { useAutosave } from './use-autosave';
import { useQuery } from './use-query';
import { useSend } from './use-send';

/** What this page has typed, by key. A screen that is opened again need not wait for its own last save. */
const recent = new Map<string, string>();

/**
 * Keeps what anyone types through a reload and Back, where it may tell of their health. It waits on the server, and the
 * tab's storage has only its key, which goes when they log out. `subject` must not change.
 */
export function useTabDraft<Schema extends v.GenericSchema>(subject: string, schema: Schema) {
  const store = useWidgetStore();
  const send = useSend();
  const name = `draft ${subject}`;
  const keyNow = () => store.getState().entries.typed?.[name];
  const setKey = (key: string) =>
    changeEntries(store, { typed: { ...store.getState().entries.typed, [name]: key } });
  const [first] = useState(() => ({ key: keyNow(), content: recent.get(keyNow() ?? '') }));
  const toRead = first.key && !first.content ? { key: first.key } : null;
  const query = useQuery(getTabDraft, toRead, { once: true, keepPreviousData: true });
  const content = first.content ?? query.data?.content;
  const saved = useMemo(() => {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), content);
    return parsed.success ? (parsed.output as v.InferOutput<Schema>) : undefined;
  }, [content, schema]);
  const [unsaved, setUnsaved] = useState<{ key: string; content: string }>();
  const { state, settle } = useAutosave(
    unsaved,
    async (draft, keepalive) =>
      draft.key === keyNow() && send(saveTabDraft, draft, { detached: true, keepalive }),
    true,
  );

  return {
    /** As it was when the screen opened. */
    saved,
    /** Set for as long as that is still to be read. */
    pending: toRead && !query.data ? { ...query, data: undefined } : undefined,
    hasFailed: state === 'failed',
    exists: () => !!keyNow(),
    keep(value: v.InferOutput<Schema>) {
      const draft = { key: keyNow() || randomKey(), content: JSON.stringify(value) };
      if (!keyNow()) setKey(draft.key);
      recent.set(draft.key, draft.content);
      setUnsaved(draft);
    },
    /** For when it has been sent, or is kept elsewhere. */
    drop() {
      const key = keyNow();
      if (!key) return;
      setKey('');
      recent.delete(key);
      settle()
        .then(() => send(saveTabDraft, { key, content: '' }, { detached: true }))
        .catch(() => {});
    },
  };
}
