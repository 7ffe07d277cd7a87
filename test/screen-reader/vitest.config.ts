import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['test/screen-reader/*.test.ts'],
    globalSetup: fileURLToPath(new URL('../support/template-setup.ts', import.meta.url)),
    // Orca will not start beside another.
    fileParallelism: false,
    // What Orca says is the output, and needs no heading over each line.
    disableConsoleIntercept: true,
    testTimeout: 900_000,
  },
});
