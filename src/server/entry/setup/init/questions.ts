import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import * as v from 'valibot';
import { phone } from '../../../../contract/inputs';
import { withScheme } from '../../../../domain/catalog/typed-site';
import { origin, text, timeZone, zip } from '../../../../domain/catalog/values';
import { findingIn } from '../../../../domain/findings';
import { zoneFor } from '../../../../domain/state-zones';
import { stateOfZip } from '../../../../domain/us-states';
import { inFileWords } from '../../../platform/catalog/file-wording';
import { SetupError } from '../../../platform/setup-error';
import { type Basics, placeholders } from './starter-file';

/** People give a site as `example.com`, or paste the address of one of its pages. */
function originOf(site: string): string {
  const url = withScheme(site);
  return site !== '*' && URL.canParse(url) ? new URL(url).origin : site;
}

const questions: [
  keyof Basics,
  string,
  v.GenericSchema<string | number, string> | v.GenericSchema<string>,
][] = [
  ['name', "The clinic's name", text],
  [
    'phone',
    'Its phone number',
    v.pipe(
      text,
      v.check((typed) => v.is(phone, typed), 'Write a phone number with its area code.'),
    ),
  ],
  ['email', 'Its email address', v.pipe(text, v.email('Write an email address.'))],
  ['street', 'Street address', text],
  ['city', 'City', text],
  [
    'zip',
    'ZIP code',
    v.pipe(
      zip,
      v.check((code) => Boolean(stateOfZip(code)), 'No US state has this ZIP code.'),
    ),
  ],
  ['timeZone', 'Time zone', timeZone],
  [
    'website',
    'The website that will hold the widget, if you know it',
    v.pipe(
      v.string(),
      v.transform(originOf),
      v.union([v.literal(''), origin], 'Write an address such as www.example.com.'),
    ),
  ],
];

/** Asks each question until it has a sound answer. Enter takes the one in brackets. */
export async function askBasics(input: Readable, output: Writable): Promise<Basics> {
  const here = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const basics = { ...placeholders, ...(/^(America|Pacific)\//.test(here) && { timeZone: here }) };
  const terminal = createInterface({ input, output });
  // Unlike `question`, this keeps lines that are pasted ahead, and ends on Ctrl+C or Ctrl+D.
  const lines = terminal[Symbol.asyncIterator]();

  async function ask(prompt: string, otherwise: string, schema: (typeof questions)[number][2]) {
    for (;;) {
      terminal.setPrompt(otherwise ? `${prompt} [${otherwise}]: ` : `${prompt}: `);
      terminal.prompt();
      const line = await lines.next();
      if (line.done) throw new SetupError('\nStopped. Nothing was written.');
      const answer = v.safeParse(schema, line.value.trim() || otherwise);
      if (answer.success) return answer.output;
      const { message } = answer.issues[0];
      const finding = findingIn(message, []);
      output.write(`${finding ? inFileWords(finding) : message}\n`);
    }
  }

  try {
    for (const [name, prompt, schema] of questions) {
      if (name === 'timeZone') basics.timeZone = zoneFor(stateOfZip(basics.zip), basics.timeZone);
      basics[name] = await ask(prompt, basics[name], schema);
    }
    return basics;
  } finally {
    terminal.close();
  }
}
