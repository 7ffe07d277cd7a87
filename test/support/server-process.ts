import { fork } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { packagePath } from '../../src/server/platform/package-root';

/**
 * A server in a process of its own, on a loopback port: the built `wellness serve`, unless another `program`
 * is named. It sees only the settings that it is given. `stop` it, even if it never became `ready`.
 */
export function spawnServer(environment: Record<string, string>, program = packagePath('dist', 'cli.js')) {
  const child = fork(program, ['serve'], {
    cwd: tmpdir(),
    env: { PORT: '0', LOG_LEVEL: 'warn', ...environment },
    execArgv: [],
    silent: true,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code, signal]) => code ?? signal);

  return {
    child,
    output,
    /** Its exit code, or the signal that ended it. */
    ended,
    /** Its address, once it answers. */
    ready: new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
        const url = /^Listening on (\S+)\n/m.exec(output.stdout)?.[1];
        if (url) resolve(url);
      });
      ended.then(() => reject(new Error(`The server has stopped:\n${output.stderr}`)), reject);
    }),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
