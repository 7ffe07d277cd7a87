import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/server/platform/package-root';
import { digestOf } from '../../src/server/platform/tokens';

const COMMIT = 'f1e5ae5';
const BUILD = '--no-config --entry.cli src/server/cli/main.ts --format esm --target node20 --silent';

/** The folder of release 0.1.0, out of git's history, with its command built on today's libraries. */
export function buildReleased(): string {
  const folder = join(tmpdir(), `wellness-${COMMIT}-${digestOf(packagePath()).slice(0, 8)}`);
  if (existsSync(join(folder, 'dist', 'cli.js'))) return folder;
  const draft = mkdtempSync(`${folder}-`);
  const input = execFileSync('git', ['archive', COMMIT], { cwd: packagePath(), maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: draft, input });
  symlinkSync(packagePath('node_modules'), join(draft, 'node_modules'));
  execFileSync(packagePath('node_modules', '.bin', 'tsup'), BUILD.split(' '), { cwd: draft });
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
  return folder;
}
