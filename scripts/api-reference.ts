// Makes docs/api-reference.md from the outline beside this file, the comment above each call in the contract, and
// the OpenAPI document. Comments reach no bundle. `npm run reference` runs it through its test.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Call } from '../src/contract/call';
import type { WireShape } from '../src/contract/wire';
import { deskRoles, keyRoles, may, type Permission, permissions } from '../src/domain/permissions';
import { keyRolesFor } from '../src/server/clinic/api-keys/access';
import { endpoints } from '../src/server/entry/http/endpoints';
import { openApiDocument } from '../src/server/entry/http/openapi';
import { filledOutline, unwrapped } from './outline';

const CONTRACT = fileURLToPath(new URL('../src/contract/', import.meta.url));

interface Entry {
  file: string;
  exported: string;
  call: Call;
  comment: string;
}

interface Operation {
  requestBody?: { content: Record<string, { schema: { properties?: object; required?: string[] } }> };
}

async function entriesIn(path: string): Promise<Entry[]> {
  const source = readFileSync(CONTRACT + path, 'utf8');
  const exports = await import(CONTRACT + path);
  const declarations = source.matchAll(/^(?:\/\*\*((?:(?!\*\/)[\s\S])*)\*\/\n)?export const (\w+) =/gm);
  return [...declarations].flatMap(([, written = '', exported = '']) => {
    const { call } = endpoints.find((each) => each.call === exports[exported]) ?? {};
    if (!call) return [];
    const comment = unwrapped(written);
    if (!comment)
      throw new Error(`Say what ${call.name} does in a /** comment */ above it, in src/contract/${path}.`);
    return { file: path.replace(/\.ts$/, '').replaceAll('\\', '/'), exported, call, comment };
  });
}

/** Comments name calls and fields as the code does, and a reader knows them as they are on the wire. */
function onTheWire(entry: Entry, all: Entry[]): string {
  const { input, output } = entry.call as { input: WireShape; output: WireShape };
  // A word before a colon is one of a program's actions.
  return entry.comment.replace(/`(\w+)`(?!:)/g, (whole, word: string) => {
    const named = all.filter((each) => each.exported === word);
    const other =
      named.find(({ file }) => file === entry.file) ??
      named.find(({ file }) => !file.startsWith('desk/')) ??
      named[0];
    const name =
      other === entry ? word : (other?.call.name ?? input.wireNames?.[word] ?? output.wireNames?.[word]);
    return name ? `\`${name}\`` : whole;
  });
}

const table = (header: string[], rows: string[][]) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Whether a key is refused even though its role has the call's permission. */
function shutsOutKeys(call: Call): boolean {
  const permission = permissions.find((each) => each === call.access);
  return (
    permission !== undefined && may({ roles: [...keyRoles] }, permission) && keyRolesFor(call).length === 0
  );
}

function permissionsTable(): string {
  const rolesOf = (permission: Permission) =>
    deskRoles.filter((role) => may({ roles: [role] }, permission)).join(', ');
  const rows = [...new Set(permissions.map(rolesOf))].map((roles) => [
    roles,
    permissions
      .filter((each) => rolesOf(each) === roles)
      .map((each) => `\`${each}\``)
      .join(', '),
  ]);
  return table(['Roles', 'Permissions'], rows);
}

export async function apiReference(): Promise<string> {
  const files = readdirSync(CONTRACT, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.ts'),
  );
  const entries = (await Promise.all(files.toSorted().map(entriesIn))).flat();
  const paths = Object.entries<Record<string, Operation>>(openApiDocument().paths);
  const unlisted = new Set(endpoints.map(({ call }) => call));

  function rowOf(entry: Entry): string[] {
    const { call } = entry;
    unlisted.delete(call);
    const [path = '', { post } = {}] =
      paths.find(([each]) => each.replace(/\/\{\w+\}$/, '') === `/${call.name}`) ?? [];
    const { properties = {}, required = [] } =
      Object.values(post?.requestBody?.content ?? {})[0]?.schema ?? {};
    const fields = Object.keys(properties).map((name) => `\`${name}${required.includes(name) ? '' : '?'}\``);
    return [
      `\`${call.method === 'GET' ? 'GET ' : ''}${path.slice(1)}\`${call.idempotent ? ' †' : ''}`,
      `${call.access}${shutsOutKeys(call) ? ', no key' : ''}`,
      fields.join(', '),
      onTheWire(entry, entries).replaceAll('|', '\\|'),
    ];
  }

  const callsOf = (names: string) =>
    names.split(' ').flatMap((name) => entries.filter(({ file }) => file === name));
  const text = filledOutline('api-reference', 'src/contract', {
    calls: (names) => table(['Call', 'Access', 'Takes', 'Does'], callsOf(names).map(rowOf)),
    permissions: permissionsTable,
  });
  for (const call of unlisted) {
    const { file = call.name } = entries.find((each) => each.call === call) ?? {};
    throw new Error(`Add ${file} to a "calls:" line of scripts/api-reference.md.`);
  }
  return text;
}
