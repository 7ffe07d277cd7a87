import { createInterface } from 'node:readline';
import {
  answerKey,
  type ImportChoices,
  type ImportReport,
  LEAVE_OUT,
  type Question,
  type Reading,
} from '../../../contract/desk/imports';
import { SetupError } from '../../platform/setup-error';
import { print, type Shell } from './shell';

type Answers = Record<string, string>;

export type AnswerFlags = Partial<Record<Question['kind'], string[]>>;

const kinds = ['service', 'provider', 'place', 'zone'] as const;

/** Each flag is `NAME=KEY`. A key alone is for the rows that name nothing. */
function answersIn(flags: AnswerFlags): Answers {
  const pairs = kinds.flatMap((kind) =>
    (flags[kind] ?? []).map((flag) => {
      const at = flag.lastIndexOf('=');
      return [answerKey({ kind, name: flag.slice(0, Math.max(at, 0)).trim() }), flag.slice(at + 1).trim()];
    }),
  );
  return Object.fromEntries(pairs);
}

const takes = ({ options }: Question, answer: string | undefined) =>
  answer === LEAVE_OUT || options.some(({ value }) => value === answer);

const stillOpen = (questions: Question[], answers: Answers): Question[] =>
  questions.filter((question) => !takes(question, answers[answerKey(question)]));

function wordingOf({ kind, name }: Question): string {
  if (kind === 'zone')
    return `Are the times beside ${JSON.stringify(name)} on the clock of the place, or of that zone?`;
  return name
    ? `Which ${kind} is ${JSON.stringify(name)}?`
    : `Which ${kind} is meant where a row names none?`;
}

const flagFor = ({ kind, name }: Question, answer: string) =>
  `--${kind} "${(name ? `${name}=${answer}` : answer).replace(/["$`\\]/g, '\\$&')}"`;

/** Names the flag that answers each question. */
function refusalOver(open: Question[], answers: Answers): string[] {
  const asked = open.map((question) => {
    const given = answers[answerKey(question)];
    const wrong = given === undefined ? '' : `There is no key "${given}". `;
    return `${wordingOf(question)} ${wrong}Add ${flagFor(question, 'KEY')}`;
  });
  const keys = new Map(open.map(({ kind, options }) => [kind, options.map(({ value }) => value).join(', ')]));
  return [
    ...asked,
    ...[...keys].map(([kind, list]) => `Keys for --${kind}: ${list}.`),
    `Nothing was imported. The key ${LEAVE_OUT} leaves those rows out.`,
  ];
}

const UNSURE = 'The file is not Unicode, and its accents can be read in more than one way.';

const refusalOverEncoding = (readings: Reading[]): string[] => [
  `${UNSURE} Add the flag that spells them right, or save it as CSV UTF-8.`,
  ...readings.map(({ encoding, sample }) => `  --encoding ${encoding.padEnd(12)}  ${sample}`),
  'Nothing was imported.',
];

/** Asks at a terminal, until each question has a sound answer. Close it when there are no more. */
function prompter({ stdin, stderr }: Shell) {
  // Left in its own mode, the terminal lets Ctrl+C stop the import that follows.
  const terminal = createInterface({ input: stdin, output: stderr, terminal: false });
  const lines = terminal[Symbol.asyncIterator]();

  async function pick(wording: string, options: Question['options'], mayLeaveOut: boolean): Promise<string> {
    print(stderr, wording);
    for (const [at, { label }] of options.entries()) print(stderr, `${String(at + 1).padStart(4)}  ${label}`);
    terminal.setPrompt(mayLeaveOut ? `A number, or ${LEAVE_OUT} to leave its rows out: ` : 'A number: ');
    for (;;) {
      terminal.prompt();
      const line = await lines.next();
      if (line.done) throw new SetupError('\nStopped. Nothing was imported.');
      const typed = line.value.trim();
      const answer = options[Number(typed) - 1]?.value ?? typed;
      if (answer === LEAVE_OUT ? mayLeaveOut : options.some(({ value }) => value === answer)) return answer;
    }
  }

  return {
    close: () => terminal.close(),
    async ask(question: Question): Promise<string> {
      const answer = await pick(wordingOf(question), question.options, true);
      print(stderr, `Next time: ${flagFor(question, answer)}`);
      return answer;
    },
    async askEncoding(readings: Reading[]): Promise<string> {
      const options = readings.map(({ encoding, sample }) => ({ value: encoding, label: sample }));
      const answer = await pick(`${UNSURE} Which is spelled right?`, options, false);
      print(stderr, `Next time: --encoding ${answer}`);
      return answer;
    },
  };
}

/** Runs an import, which writes nothing while a question is open. At a terminal it asks them, and runs it again. */
export async function withAnswers(
  shell: Shell,
  flags: AnswerFlags,
  run: (given: ImportChoices) => Promise<ImportReport>,
) {
  const answers = answersIn(flags);
  const given: ImportChoices = { answers };
  let terminal: ReturnType<typeof prompter> | undefined;
  try {
    for (;;) {
      const report = await run(given);
      const { readings } = report;
      const open = stillOpen(report.questions, answers);
      if (open.length === 0 && !readings) return { report, refusal: [] };
      if (!shell.stdin.isTTY || !shell.stderr.isTTY) {
        const likely = readings?.find(({ isLikely }) => isLikely);
        if (!likely)
          return { report, refusal: readings ? refusalOverEncoding(readings) : refusalOver(open, answers) };
        print(
          shell.stderr,
          `Read as ${likely.encoding}, which gives: ${likely.sample}. If that looks wrong, name another with --encoding.`,
        );
        given.encoding = likely.encoding;
        continue;
      }
      terminal ??= prompter(shell);
      if (readings) given.encoding = await terminal.askEncoding(readings);
      for (const question of open) answers[answerKey(question)] = await terminal.ask(question);
    }
  } finally {
    terminal?.close();
  }
}
