import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('The wellness-widget package has no package.json.');
  return findRoot(dirname(folder));
}

// This file runs from src/server and from the bundle in dist, which lie at different depths.
const root = findRoot(dirname(fileURLToPath(import.meta.url)));

export const packagePath = (...parts: string[]): string => join(root, ...parts);
