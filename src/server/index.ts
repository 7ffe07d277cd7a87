export type { BusinessFile } from './catalog/business-file';
export { checkBusinessFile, readBusinessFile } from './catalog/read-business-file';
export { startDemo } from './demo/start-demo';
export { openApiDocument } from './http/openapi';
export { type RunningServer, type ServerOptions, startServer } from './server';
export { readSettings, type Settings } from './settings';
export { SetupError } from './setup-error';
