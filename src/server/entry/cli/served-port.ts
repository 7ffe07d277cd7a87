// With no PUBLIC_URL, a link holds the server's port, which a command in another terminal was not given.

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../platform/context/settings';

const fileIn = (dataDir: string) => join(dataDir, 'port');

/** That of the server which runs on this folder, if one does. */
export function servedPort(dataDir: string): string | undefined {
  const file = fileIn(dataDir);
  return existsSync(file) ? /^\d+$/.exec(readFileSync(file, 'utf8'))?.[0] : undefined;
}

/** Leaves word of the port for other commands. What it returns takes that away. */
export function notePort({ dataDir, publicUrl }: Settings, url: string): () => void {
  const port = new URL(url).port || '80';
  try {
    if (!publicUrl && existsSync(dataDir)) writeFileSync(fileIn(dataDir), port, { mode: 0o600 });
  } catch {
    // A full or read-only disk is no reason not to serve.
  }
  return () => {
    if (servedPort(dataDir) === port) rmSync(fileIn(dataDir), { force: true });
  };
}
