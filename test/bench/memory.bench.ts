import { setTimeout } from 'node:timers/promises';
import { test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { report } from './figures';
import { megabytesOf, openClinic } from './load-rig';

const AFTER_START = 3000;
const AFTER_LOAD = 20_000;

test.each(['SQLite', 'PostgreSQL'] as const)('the memory of one organization, on %s', async (engine) => {
  const clinic = await openClinic(packagePath(), engine);
  const process = await clinic.serve();
  await setTimeout(AFTER_START);
  report('Idle', megabytesOf(process), ' MB', { atMost: 130 });
  await clinic.book([process.url], 20);
  report('Just after 240 bookings', megabytesOf(process), ' MB');
  await setTimeout(AFTER_LOAD);
  report('Twenty seconds later', megabytesOf(process), ' MB');
});
