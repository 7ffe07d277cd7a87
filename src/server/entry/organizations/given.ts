import { isIP } from 'node:net';
import { parseEnv } from 'node:util';
import { readText } from '../../platform/read-text';
import { SetupError } from '../../platform/setup-error';
import { hostnameOf, SERVER_VARIABLES } from './environment';
import { FIRST } from './registry';

// What an operator gives for an organization, checked.

const NOT_ITS_OWN = [...SERVER_VARIABLES, 'PUBLIC_URL', 'DATA_DIR'];
const KEYS = ['WELLNESS_SECRET', 'WELLNESS_OLD_SECRET'];

export function checkedName(name: string): string {
  if (name === FIRST)
    throw new SetupError(`${FIRST} is the name of the server's own organization. Choose another.`);
  if (/^[a-z0-9][a-z0-9-]{0,39}$/.test(name)) return name;
  throw new SetupError('A name has at most 40 small letters, digits and hyphens, such as lotus-spa.');
}

export function checkedHost(written: string): string {
  const hostname = hostnameOf(written) ?? '';
  if (!/^(localhost|[a-z0-9-]+(\.[a-z0-9-]+)+)$/.test(hostname) || isIP(hostname)) {
    throw new SetupError(
      '--host takes a domain name with no https:// and no path, such as book.example.com.',
    );
  }
  return hostname + (/:\d+$/.exec(written)?.[0] ?? '');
}

/** Reads a file like wellness.env, which may be a whole server's: what was that server's is `leftOut`. */
export function variablesIn(file: string | undefined) {
  const all = Object.entries(file ? parseEnv(readText(file)) : {}) as [string, string][];
  const { WELLNESS_SECRET: secret, WELLNESS_OLD_SECRET: oldSecret } = Object.fromEntries(all);
  return {
    secret: secret?.trim() || undefined,
    oldSecret: oldSecret?.trim() || undefined,
    variables: Object.fromEntries(all.filter(([name]) => ![...NOT_ITS_OWN, ...KEYS].includes(name))),
    leftOut: all.map(([name]) => name).filter((name) => NOT_ITS_OWN.includes(name)),
  };
}

export function assignmentsIn(words: string[]): Record<string, string> {
  return Object.fromEntries(
    words.map((word) => {
      const [, name, value = ''] = /^([A-Z][A-Z0-9_]*)=(.*)$/.exec(word) ?? [];
      // What was typed may be a key, so it is not quoted.
      if (!name) throw new SetupError('Write each variable as NAME=value, with its name in capitals.');
      if ([...NOT_ITS_OWN, ...KEYS].includes(name))
        throw new SetupError(`${name} cannot be set for an organization.`);
      return [name, value];
    }),
  );
}

/** A line that reads back as it was. An env file has no escapes, but three kinds of quotes. */
export function envLine(name: string, value: string): string {
  const line = ['', "'", '`', '"']
    .map((quote) => `${name}=${quote}${value}${quote}`)
    .find((each) => (parseEnv(each) as Record<string, string>)[name] === value);
  if (line) return line;
  throw new SetupError(`The value of ${name} mixes too many kinds of quotes to be written in a file.`);
}

/** An empty value unsets its variable. */
export function checkedVariables(variables: Record<string, string>): Record<string, string> {
  const kept = Object.entries(variables).filter(([, value]) => value);
  for (const [name, value] of kept) envLine(name, value);
  return Object.fromEntries(kept);
}
