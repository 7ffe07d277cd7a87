import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SetupError } from '../../platform/setup-error';

interface App {
  fetch(request: Request, bindings: unknown): Promise<Response>;
}

const DRAIN_MILLISECONDS = 25_000;

/** Longer than Caddy's two minutes. A proxy answers 502 if we close a connection just as it sends on it. */
const IDLE_MILLISECONDS = 130_000;

function explain(error: NodeJS.ErrnoException, host: string, port: number): SetupError {
  return new SetupError(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what is using it, or set PORT to another (0 picks a free one).`
      : `Cannot listen on ${host}:${port} (${error.code}). Check HOST and PORT.`,
  );
}

/** A proxy would go on sending requests down a connection that is kept alive, until the deadline cut one off. */
function makeLast(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader('Connection', 'close');
}

/** Takes the port first, since the app needs to know its own address. Until `serve`, it answers 503. */
export async function listen(host: string, port: number) {
  let app: App | undefined;
  const answer = getRequestListener(
    (request, bindings) => app?.fetch(request, bindings) ?? new Response('Starting', { status: 503 }),
    { overrideGlobalObjects: false },
  );
  const running = new Map<ServerResponse, Promise<unknown>>();
  const server = createServer({ keepAliveTimeout: IDLE_MILLISECONDS }, (request, response) => {
    if (!server.listening) makeLast(response);
    const done = Promise.allSettled([answer(request, response), once(response, 'close')]);
    running.set(
      response,
      done.finally(() => running.delete(response)),
    );
  });

  await once(server.listen({ port, host, backlog: 1024 }), 'listening').catch((error) => {
    throw explain(error, host, port);
  });
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  const { port: taken } = server.address() as AddressInfo;

  return {
    port: taken,
    url: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${taken}`,
    serve(ready: App) {
      app = ready;
    },
    /** Lets the requests in flight finish, even those whose callers have hung up. */
    async close() {
      const closed = once(server.close(), 'close');
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MILLISECONDS);
      for (const response of running.keys()) makeLast(response);
      while (running.size > 0) await Promise.all(running.values());
      server.closeAllConnections();
      await closed;
      clearTimeout(deadline);
    },
  };
}
