import { createReadStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createSealer, deriveKey } from '../../../platform/sealer';
import { SetupError } from '../../../platform/setup-error';

// A backup is lines of text. The first names the format and the secret. Each of the others is one part, as
// JSON, compressed and sealed. Parts are numbered and the last says so, which shows up any that go missing.

/** A column's value, in a form that both databases take. */
export type Value = string | number | null | { base64: string };

export interface Manifest {
  takenAt: number;
  migrations: string[];
  tables: string[];
}

export interface Rows {
  table: string;
  columns: string[];
  rows: Value[][];
}

type Part = Manifest | Rows | 'end';

const MAGIC = 'wellness-widget backup';
const firstLineFor = (secret: string) =>
  `${MAGIC} 1 ${deriveKey(secret, 'backup key id', 8).toString('hex')}`;

/** The file appears only once it is whole and on the disk. */
export async function writeBackupFile(
  file: string,
  secret: string,
  manifest: Manifest,
  rows: AsyncIterable<Rows>,
) {
  const sealer = createSealer(secret);
  const partial = `${file}.${process.pid}.partial`;
  const handle = await open(partial, 'wx', 0o600);
  let position = 0;
  const write = (part: Part) =>
    handle.appendFile(
      `${sealer.sealBytes(gzipSync(JSON.stringify([position++, part]))).toString('base64')}\n`,
    );

  try {
    await handle.appendFile(`${firstLineFor(secret)}\n`);
    await write(manifest);
    for await (const part of rows) await write(part);
    await write('end');
    await handle.sync();
    await handle.close();
    await rename(partial, file);
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}

async function requireFirstLine(file: string, secret: string): Promise<void> {
  if (!existsSync(file)) throw new SetupError(`There is no file at ${file}.`);
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(100)).finally(() => handle.close());
  const start = buffer.toString();
  if (!start.startsWith(MAGIC)) throw new SetupError(`${file} was not written by \`wellness backup\`.`);
  if (!start.startsWith(`${MAGIC} 1 `))
    throw new SetupError(`${file} needs a newer wellness-widget. Upgrade it.`);
  if (!start.startsWith(firstLineFor(secret))) {
    throw new SetupError(
      `${file} was made under another secret. Give that of the server it came from, which with SQLite is in the file \`secret\` in its DATA_DIR: as WELLNESS_SECRET to keep it, or as WELLNESS_OLD_SECRET to change it.`,
    );
  }
}

async function* partsOf(file: string, secret: string): AsyncGenerator<Manifest | Rows> {
  const sealer = createSealer(secret);
  const damaged = new SetupError(`${file} is damaged or cut short. Copy it again, or use another backup.`);
  function unseal(line: string): [position: number, part: Part] {
    try {
      return JSON.parse(gunzipSync(sealer.openBytes(Buffer.from(line, 'base64'))).toString());
    } catch {
      throw damaged;
    }
  }

  const input = createReadStream(file, { start: firstLineFor(secret).length });
  let expected = 0;
  try {
    for await (const line of createInterface({ input })) {
      if (!line) continue;
      const [position, part] = unseal(line);
      if (position !== expected++) break;
      if (part === 'end') return;
      yield part;
    }
    throw damaged;
  } finally {
    input.destroy();
  }
}

/** Reads the file to its end first, so that a damaged one is refused before a database is touched. */
export async function openBackupFile(file: string, secret: string) {
  await requireFirstLine(file, secret);
  let manifest: Manifest = { takenAt: 0, migrations: [], tables: [] };
  for await (const part of partsOf(file, secret)) if ('tables' in part) manifest = part;

  async function* rows(): AsyncGenerator<Rows> {
    for await (const part of partsOf(file, secret)) if ('rows' in part) yield part;
  }
  return { manifest, rows };
}
