/** React's `use` reads `status`, and returns at once for a promise that says it is fulfilled. */
type Download<Value> = Promise<Value> & { status?: string; value?: Value };

const started = new Map<unknown, Download<unknown>>();

/** The same promise for a key every time, which a suspended render needs in order to resume or to fail. */
export function download<Value>(key: unknown, start: () => Promise<Value>): Promise<Value> {
  if (!started.has(key)) {
    const pending = start();
    pending.then(
      (value) => void Object.assign(pending, { status: 'fulfilled', value }),
      (reason) => void Object.assign(pending, { status: 'rejected', reason }),
    );
    started.set(key, pending);
  }
  return started.get(key) as Promise<Value>;
}

/** Downloads before there is need. If that fails, the need will try again. */
export const downloadAhead = (key: unknown, start: () => Promise<unknown>): Promise<unknown> =>
  started.get(key)?.catch(() => {}) ?? download(key, start).catch(() => started.delete(key));

/** Lets whatever failed to download be asked for again. */
export function forgetFailedDownloads(): void {
  for (const [key, { status }] of started) if (status === 'rejected') started.delete(key);
}
