import { parseArgs } from 'node:util';
import { findBrowser } from './find-browser.js';
import { installDebianPackages, isDebian, isRoot } from './install-debian.js';
import { run } from './run.js';

async function installBrowser() {
  const isDebianRoot = isDebian && isRoot;
  console.error(`No Chromium was found. Installing ${isDebianRoot ? "Debian's" : "Playwright's"}…`);
  if (isDebianRoot) installDebianPackages(['chromium-headless-shell', 'fonts-liberation']);
  else run('playwright-core', ['install', 'chromium']);
  return findBrowser();
}

const filters = process.argv.slice(2);
const options = { project: { type: 'string', multiple: true } };
const projects = parseArgs({ args: filters, options, strict: false }).values.project;
const needsBrowser = !projects?.every((name) => ['unit', 'components', 'server'].includes(name));

if (needsBrowser) run('node', ['scripts/make.js', 'build']);
const CHROME_PATH = needsBrowser ? ((await findBrowser()) ?? (await installBrowser())) : undefined;

const chosen = filters.length > 0 ? filters : ['--project', '!slow*'];

run('vitest', ['run', '--config', 'test/vitest.config.ts', ...chosen], { CHROME_PATH });
if (filters.length === 0)
  run('web-test-runner', ['--config', 'test/web-test-runner.config.js'], { CHROME_PATH });
