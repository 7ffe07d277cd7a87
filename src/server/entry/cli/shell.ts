import type { Readable, Writable } from 'node:stream';
import type { Environment } from '../../platform/context/settings';

/** What a command knows of the process that runs it. */
export interface Shell {
  environment: Environment;
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  /** Resolves when a server is told to stop. */
  stopSignal(): Promise<unknown>;
}

export function print(stream: Writable, ...lines: string[]): void {
  for (const line of lines) stream.write(`${line}\n`);
}
