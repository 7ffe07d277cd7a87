import { afterAll } from 'vitest';
import { closeSharedBrowsers } from './browser';

afterAll(closeSharedBrowsers);
