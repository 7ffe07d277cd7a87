import { existsSync } from 'node:fs';
import { type MessagePort, Worker } from 'node:worker_threads';

/** The build puts it beside this code. Run from its source, a server has none, and does the work itself. */
const PROGRAM = new URL('./thread.js', import.meta.url);
const IDLE_MILLISECONDS = 10_000;

export type TaskName = 'calendar' | 'receipt' | 'record' | 'report';

interface Task<Input, Output> {
  (input: Input): Promise<Output>;
  work(input: Input): Promise<Output>;
  /** Fails if it takes longer, and ends the thread with all that it has in hand. The next call starts another. */
  within(milliseconds: number, input: Input): Promise<Output>;
}

type Answer = { id: number; output?: unknown; error?: unknown };
interface Thread {
  ask(input: unknown): Promise<unknown>;
  end(error: unknown): void;
}

/** It ends once it has been idle for a while, which gives its memory back. */
function startThread(name: TaskName, onEnd: () => void): Thread {
  const worker = new Worker(PROGRAM, { workerData: name, execArgv: [] });
  const waiting = new Map<number, (answer: Omit<Answer, 'id'>) => void>();
  let asked = 0;
  let idle: NodeJS.Timeout | undefined;

  function end(error: unknown) {
    onEnd();
    for (const answer of waiting.values()) answer({ error });
    void worker.terminate();
  }
  worker.on('message', ({ id, ...answer }: Answer) => waiting.get(id)?.(answer));
  worker.on('error', end);
  worker.on('exit', () => end(new Error(`The thread for ${name} has stopped.`)));

  async function ask(input: unknown) {
    const id = ++asked;
    worker.postMessage({ id, input });
    clearTimeout(idle);
    worker.ref();
    const answer = await new Promise<Omit<Answer, 'id'>>((resolve) => waiting.set(id, resolve));
    waiting.delete(id);
    if (waiting.size === 0) {
      worker.unref();
      idle = setTimeout(end, IDLE_MILLISECONDS).unref();
    }
    if ('error' in answer) throw answer.error;
    return answer.output;
  }
  return { ask, end };
}

/**
 * Work that would hold up other calls, done on a thread of its own. Only plain data goes in and comes out, and an
 * error keeps only its message and stack. List it in `entry/serve/thread.ts`.
 */
export function onThread<Input, Output>(
  name: TaskName,
  work: (input: Input) => Promise<Output>,
): Task<Input, Output> {
  let thread: Thread | undefined;
  function run(input: Input) {
    if (!thread && !existsSync(PROGRAM)) return work(input);
    const started: Thread =
      thread ??
      startThread(name, () => {
        if (thread === started) thread = undefined;
      });
    thread = started;
    return started.ask(input) as Promise<Output>;
  }
  function within(milliseconds: number, input: Input) {
    return new Promise<Output>((resolve, reject) => {
      const limit = setTimeout(() => {
        const error = new Error(`A ${name} was given up after ${milliseconds / 1000} seconds.`);
        thread?.end(error);
        reject(error);
      }, milliseconds).unref();
      run(input)
        .finally(() => clearTimeout(limit))
        .then(resolve, reject);
    });
  }
  return Object.assign(run, { work, within });
}

/** The thread's own side. */
export function serveTask(port: MessagePort, work: (input: never) => Promise<unknown>): void {
  port.on('message', async ({ id, input }) => {
    try {
      port.postMessage({ id, output: await work(input as never) });
    } catch (error) {
      port.postMessage({ id, error });
    }
  });
}
