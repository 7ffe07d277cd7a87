// The files of examples/deploy, read as their programs would read them.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/server/platform/package-root';

export const deployFile = (name: string) => readFileSync(packagePath('examples/deploy', name), 'utf8');

const randomSecret = () => randomBytes(32).toString('hex');

/** The compose file, once an operator has filled in `.env`. */
export function composeFile(given = {}) {
  const values = {
    DOMAIN: 'book.example.com',
    SMTP_URL: 'smtp://127.0.0.1',
    WELLNESS_SECRET: randomSecret(),
    POSTGRES_PASSWORD: randomSecret(),
    TURN_SECRET: randomSecret(),
    ...given,
  };
  const text = deployFile('compose.yaml')
    .replace(/\$\{(\w+):\+(.*)\}/g, (_, name, line) => (values[name] ? line : ''))
    .replace(/\$\{(\w+)(:\?[^}]*)?\}/g, (_, name) => values[name]);
  return parse(text, { merge: true });
}

/** What Docker is sent of the checkout. The ignore file leaves out everything but these. */
export const buildContext = () =>
  [...deployFile('Dockerfile.dockerignore').matchAll(/^!(.+)$/gm)].map(([, path]) => path);
