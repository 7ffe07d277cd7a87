import { existsSync } from 'node:fs';
import { type MessagePort, Worker } from 'node:worker_threads';

/** The build puts it beside this code. Run from its source, a server has none, and does the work itself. */
const PROGRAM = new URL('./thread.js', import.meta.url);
const IDLE_MILLISECONDS = 10_000;

export type TaskName = 'calendar' | 'receipt' | 'record' | 'report';

interface Task<Input, Output> {
  (input: Input): Promise<Output>;
  work(input: Input): Promise<Output>;
  /**
   * Leaves the thread to what it has in hand, and has the next call start another. It is not ended, since that
   * aborts the whole process if SQLite is in the middle of a query there.
   */
  leaveThread(): void;
}

type Answer = { id: number; output?: unknown; error?: unknown };
type Ask = (input: unknown) => Promise<unknown>;

/** It ends once it has been idle for a while, which gives its memory back. */
function startThread(name: TaskName, onEnd: () => void): Ask {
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

  return async (input) => {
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
  };
}

/**
 * Work that would hold up other calls, done on a thread of its own. Only plain data goes in and comes out, and an
 * error keeps only its message and stack. List it in `entry/serve/thread.ts`.
 */
export function onThread<Input, Output>(
  name: TaskName,
  work: (input: Input) => Promise<Output>,
): Task<Input, Output> {
  let thread: Ask | undefined;
  function run(input: Input) {
    if (!thread && !existsSync(PROGRAM)) return work(input);
    const started: Ask =
      thread ??
      startThread(name, () => {
        if (thread === started) thread = undefined;
      });
    thread = started;
    return started(input) as Promise<Output>;
  }
  function leaveThread() {
    thread = undefined;
  }
  return Object.assign(run, { work, leaveThread });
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
