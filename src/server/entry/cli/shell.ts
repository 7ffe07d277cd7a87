import type { Readable, Writable } from 'node:stream';
import type { Environment } from '../../platform/context/settings';
import type { Estate } from '../organizations/manage';
import type { Organization } from '../organizations/registry';

/** What a command knows of the process that runs it. */
export interface Shell {
  environment: Environment;
  /** The one that `--org` names, unless that is the server's first. */
  organization?: Organization & { estate: Estate; environment: Environment };
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  /** Resolves when a server is told to stop. */
  stopSignal(): Promise<unknown>;
}

export function print(stream: Writable, ...lines: string[]): void {
  for (const line of lines) stream.write(`${line}\n`);
}
