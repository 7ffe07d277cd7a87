// The entry of `wellness-widget/server`.

import { demoSettings } from './entry/demo/demo-settings';
import { startDemo as startDemoWith } from './entry/demo/start-demo';
import { openApiDocument as describeApi } from './entry/http/openapi';
import { startServer as startServerWith } from './entry/serve/server';
import { installedSettings } from './entry/setup/installation';
import { readBusinessFile } from './platform/catalog/read-business-file';
import { readSettings } from './platform/context/settings';
import type * as Public from './public';

export { SetupError } from './platform/setup-error';

export const openApiDocument: typeof Public.openApiDocument = describeApi;

export const startServer: typeof Public.startServer = async (options = {}) => {
  const { environment = process.env, runsJobs } = options;
  const businessFile = options.businessFile ? readBusinessFile(options.businessFile) : undefined;
  const settings = businessFile ? readSettings(environment) : await installedSettings(environment);
  const { url, close } = await startServerWith({ settings, businessFile, runsJobs });
  return { url, close };
};

export const startDemo: typeof Public.startDemo = async (options = {}) => {
  const { environment = process.env, runsJobs, sampleDay } = options;
  const settings = await demoSettings(environment);
  const { url, close } = await startDemoWith({ settings, runsJobs, sampleDay });
  return { url, close };
};
