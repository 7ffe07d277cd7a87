import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const project = (name, options = {}) => ({
  extends: true,
  test: { name, include: [`test/${name}/**/*.test.{ts,tsx}`], ...options },
});

const withServers = { globalSetup: 'test/support/template-setup.ts' };
const inBrowser = {
  ...withServers,
  setupFiles: 'test/support/journey-setup.ts',
  expect: { poll: { timeout: 15_000 } },
};
const slow = { ...inBrowser, testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    // Tests wait for servers and browsers, so the default of one fewer would leave much of two cores idle.
    maxWorkers: Math.min(4, availableParallelism() + 1),
    // Loading the server anew for each file would take minutes in all, and no test leaves a module changed.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      project('unit'),
      project('components', { environment: 'happy-dom', isolate: true }),
      project('server', withServers),
      project('journeys', { ...inBrowser, testTimeout: 120_000 }),
      // Left out of a bare `npm test`: they install programs, or take minutes.
      project('slow', { ...slow, exclude: ['test/slow/{server,sweeps,installs}/**'] }),
      project('slow-sweeps', { ...slow, include: ['test/slow/sweeps/*.test.ts'] }),
      project('slow-server', { ...withServers, include: ['test/slow/server/*.test.ts'] }),
      project('slow-installs', { ...slow, include: ['test/slow/installs/*.test.ts'] }),
    ],
  },
});
