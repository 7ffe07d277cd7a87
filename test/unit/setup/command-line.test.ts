import { expect, test } from 'vitest';
import { enterEmptyFolder, refusal, succeed, wellness } from '../../support/command-line';

test('every command has its own help', async () => {
  const help = await succeed('--help');
  expect(help).toContain('Exit codes');
  const names = help
    .split('Commands:')[1]
    .split('\n\n')[0]
    .match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(names).toEqual(
    expect.arrayContaining(['init', 'apply', 'check', 'serve', 'import', 'export', 'backup', 'restore']),
  );
  for (const name of [...names, 'import services', 'import clients']) {
    expect(await succeed(`${name} --help`)).toContain(`Usage: wellness ${name}`);
  }
});

test.each([
  [[], 'Usage: wellness'],
  ['aply clinic.yaml', 'Did you mean apply?'],
  ['apply', "missing required argument 'file'"],
  ['apply clinic.yaml --dryrun', 'Did you mean --dry-run?'],
  ['export visits', 'services, clients, bookings, consultations'],
  ['import clients list.csv --date-order us', 'mdy, dmy'],
  ['import clients list.csv --encoding klingon', 'such as utf-8'],
])('%j is not understood, which is exit code 2', async (args, hint) => {
  expect(await wellness(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(hint) });
});

test.each([
  ['apply clinic.yaml', 'There is no business file at clinic.yaml. `wellness init` writes one.'],
  ['apply .', '. is a folder. Name a file.'],
  ['init nowhere/clinic.yaml', 'ENOENT: no such file or directory'],
])('%j is refused in one line', async (args, reason) => {
  enterEmptyFolder();
  expect((await refusal(args)).split('\n')).toEqual([expect.stringContaining(reason), '']);
});

test('openapi prints JSON and nothing else', async () => {
  expect(JSON.parse(await succeed('openapi')).openapi).toMatch(/^3\.1/);
});
