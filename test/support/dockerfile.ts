// Follows a Dockerfile with no container engine: each stage is a folder, and this machine is its base image.
import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isRoot } from '../../scripts/install-debian.js';
import { runIn, scratchFolder } from './processes';

async function newStage() {
  const root = await scratchFolder();
  await chmod(root, 0o755);
  const bin = join(root, 'usr/local/bin');
  await mkdir(bin, { recursive: true });
  return {
    root,
    folder: root,
    environment: { PATH: `${bin}:${process.env.PATH}` },
    /** Goes before a command, to run it as the image's user. */
    asUser: [],
    volumes: [],
  };
}

/** `cached` may put in place what a RUN would take long to make. An unknown instruction is an error. */
export async function buildImage(dockerfile: string, context: string, cached) {
  const stages = {};
  let stage: Awaited<ReturnType<typeof newStage>>;
  const rooted = (text: string, root = stage.root) => text.replace(/(?<=^|[\s=])\//g, `${root}/`);
  const inStage = (path: string) => (path.startsWith('/') ? rooted(path) : join(stage.folder, path));

  const instructions = {
    async FROM(rest: string) {
      stage = await newStage();
      stages[/ AS (\w+)$/.exec(rest)?.[1] ?? 'last'] = stage;
    },
    async WORKDIR(path: string) {
      stage.folder = inStage(path);
      await mkdir(stage.folder, { recursive: true });
    },
    async COPY(rest: string) {
      const [, from, paths] = /^(?:--from=(\w+) )?(.*)$/.exec(rest);
      const sources = paths.split(' ');
      const target = inStage(sources.pop());
      await mkdir(join(target, '..'), { recursive: true });
      // Links, since a copy of node_modules takes long.
      await runIn(from ? stages[from].root : context, [
        'cp',
        '--archive',
        '--link',
        '--force',
        ...sources.map((source) => `./${source}`),
        target,
      ]);
    },
    async RUN(command: string) {
      await cached(command, stage.folder);
      // Only root can give a folder away.
      const allowed = isRoot ? command : command.replace(/ -[og] \d+/g, '');
      await runIn(stage.folder, ['sh', '-c', rooted(allowed)], { npm_config_prefer_offline: 'true' });
    },
    ENV(rest: string) {
      const pairs = rooted(rest).split(' ');
      Object.assign(stage.environment, Object.fromEntries(pairs.map((pair) => pair.split('='))));
    },
    USER(ids: string) {
      const [user, group] = ids.split(':');
      if (isRoot) stage.asUser = ['setpriv', `--reuid=${user}`, `--regid=${group}`, '--clear-groups'];
    },
    VOLUME: (path: string) => stage.volumes.push(rooted(path)),
    EXPOSE() {},
    HEALTHCHECK: (rest: string) => Object.assign(stage, { healthCheck: JSON.parse(rest.split('CMD ')[1]) }),
    CMD: (rest: string) => Object.assign(stage, { command: JSON.parse(rest) }),
  };

  for (const [, name, rest] of dockerfile.matchAll(/^([^#\s]+) (.*)$/gm)) await instructions[name](rest);
  return stage;
}
