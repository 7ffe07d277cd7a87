const started = new Map<unknown, Promise<unknown>>();

/** The same promise for a key every time, which a suspended render needs in order to resume or to fail. */
export function download(key: unknown, start: () => Promise<unknown>): Promise<unknown> {
  const pending = started.get(key) ?? start();
  started.set(key, pending);
  return pending;
}

/** Lets whatever failed to download be asked for again. */
export const forgetDownloads = () => started.clear();
