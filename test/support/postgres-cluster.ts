import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { installDebianPackages, isRoot } from '../../scripts/install-debian.js';
import { freePort } from './processes';

const VERSIONS = '/usr/lib/postgresql';

const newestPrograms = () =>
  (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
    .toSorted((a, b) => Number(b) - Number(a))
    .map((version) => join(VERSIONS, version, 'bin'))
    .find((folder) => existsSync(join(folder, 'initdb')));

/** PostgreSQL refuses to run as root. */
async function asOwner(...command: string[]) {
  const [program, ...args] = isRoot ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  return (await promisify(execFile)(program, args, { cwd: '/' })).stdout.trim();
}

/** A PostgreSQL of one's own on a loopback port, with its default settings, so fsync is on. `remove` it. */
export async function startPostgresCluster() {
  if (!newestPrograms()) installDebianPackages(['postgresql']);
  const programs = newestPrograms();
  const folder = await asOwner('env', '-u', 'TMPDIR', 'mktemp', '-d');
  const data = ['--pgdata', join(folder, 'data')];
  const port = await freePort();
  const urlOf = (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const control = (...args: string[]) =>
    asOwner(join(programs, 'pg_ctl'), ...data, '--silent', '--wait', '--timeout', '300', ...args);
  let databases = 0;

  const start = () =>
    control('start', '--log', join(folder, 'log'), '--options', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  /** `fast` is an orderly shutdown, and `immediate` a crash. */
  const stop = (mode: 'fast' | 'immediate' = 'fast') => control('stop', '--mode', mode);

  async function remove() {
    await stop('immediate').catch(() => {});
    await rm(folder, { recursive: true, force: true });
  }

  /** No process of it can write a byte more, until it is stopped and started. */
  async function fillDisk() {
    const connection = new pg.Client(urlOf('postgres'));
    await connection.connect();
    connection.on('error', () => {});
    const limit = ({ pid }) => asOwner('prlimit', `--pid=${pid}`, '--fsize=0:', '--core=0:');
    // The parent first, so that no later connection escapes it.
    const [pid] = (await readFile(join(folder, 'data', 'postmaster.pid'), 'utf8')).split('\n');
    await limit({ pid });
    const { rows } = await connection
      .query('select pid from pg_stat_activity')
      .finally(() => connection.end());
    // Some have ended meanwhile.
    await Promise.allSettled(rows.map(limit));
  }

  /** The settings for a new, empty database in it. */
  async function emptyDatabase() {
    const name = `clinic_${++databases}`;
    const connection = new pg.Client(urlOf('postgres'));
    await connection.connect();
    await connection.query(`create database ${name}`).finally(() => connection.end());
    return { DATABASE_URL: urlOf(name), WELLNESS_SECRET: 'a secret that is only ever used in tests' };
  }

  try {
    const options = '--username postgres --auth trust --encoding UTF8 --locale C.UTF-8 --no-sync';
    await asOwner(join(programs, 'initdb'), ...data, ...options.split(' '));
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { emptyDatabase, start, stop, fillDisk, remove };
}
