import { type Language, type LocalizedText, textIn } from '../language';
import { ALL_FORMS, type BusinessForms } from './business-forms';
import { builtInForm } from './library/built-in-forms';
import { type Phrasebook, standardWording, wordForm } from './outline';
import type { Question } from './question';
import type { Block, ResolvedForm, Section } from './resolved-form';
import type { WrittenQuestion, WrittenSection } from './written-form';

/** A file of `locales/{language}/forms`. A long text is a list of its paragraphs and bullets. */
export type TextFile = Record<string, string | Record<string, string | string[]>>;

export interface FormSetting {
  language: Language;
  businessName: string;
  /** The parsed `locales/{language}/forms/{name}.json`. */
  readTexts: (name: string) => TextFile;
  forms?: BusinessForms | undefined;
}

type Say = (text: LocalizedText) => string;

const sharedFiles = ['shared', 'shared-questions', 'shared-options'];

function textAt(file: TextFile, key: string): string | undefined {
  const [group = '', name = ''] = key.split('.');
  const entry = file[group];
  const text = typeof entry === 'object' ? entry[name] : entry;
  return Array.isArray(text) ? text.join('\n\n') : text;
}

function resolveQuestion({ label, hint, ...question }: WrittenQuestion, say: Say): Question {
  const wording = { label: say(label), ...(hint && { hint: say(hint) }) };
  switch (question.kind) {
    case 'choice':
    case 'checklist': {
      const options = question.options.map((option) => ({ id: option.id, label: say(option.label) }));
      return { ...question, ...wording, options };
    }
    case 'yesNo': {
      const { details, ...rest } = question;
      return { ...rest, ...wording, ...(details && { details: say(details) }) };
    }
    case 'number': {
      const { unit, ...rest } = question;
      return { ...rest, ...wording, ...(unit && { unit: say(unit) }) };
    }
    default:
      return { ...question, ...wording };
  }
}

/** Finds a form's texts as they come with the product. For any other id, only those that forms share. */
export function builtInTexts(id: string, readTexts: FormSetting['readTexts']) {
  const outline = builtInForm(id);
  const files = [...(outline ? [outline.file] : []), ...sharedFiles].map((name) => readTexts(name));
  return (key: string) => files.map((file) => textAt(file, key)).find((text) => text !== undefined);
}

/** A built-in form or one of the business's own; `undefined` if the id is neither. */
export const resolveForm = (id: string, setting: FormSetting): ResolvedForm | undefined =>
  resolveFormWith(builtInTexts(id, setting.readTexts), id, setting);

/** The same, for a caller that already has the built-in texts. */
export function resolveFormWith(
  builtIn: Phrasebook,
  id: string,
  { language, businessName, forms }: Omit<FormSetting, 'readTexts'>,
): ResolvedForm | undefined {
  const outline = builtInForm(id);
  const find: Phrasebook = (key) =>
    forms?.wording[id]?.[key] ?? forms?.wording[ALL_FORMS]?.[key] ?? builtIn(key);

  const form = outline ? wordForm(outline, find) : forms?.own.find((own) => own.id === id);
  if (!form) return undefined;

  // A function, because "$&" in a replacement string would be expanded.
  const say: Say = (text) => textIn(text, language).replaceAll('{{business}}', () => businessName);
  // Split first, so that nothing in a business's name is read as a bullet or a break.
  const bodyOf = (text: LocalizedText = '') =>
    blocksOf(textIn(text, language)).map((block) =>
      block.kind === 'list' ? { ...block, items: block.items.map(say) } : { ...block, text: say(block.text) },
    );
  const resolveSection = (section: WrittenSection): Section => ({
    id: section.id,
    heading: say(section.heading),
    body: bodyOf(section.text),
    questions: section.questions.map((question) => resolveQuestion(question, say)),
  });
  const { disclosure, consent, intent, yes, no, unanswered, bmi } = standardWording(find);

  return {
    ...form,
    language,
    title: say(form.title),
    sections: form.sections.map(resolveSection),
    rules: form.rules.map((rule) => ({ ...rule, reason: say(rule.reason) })),
    staffParts: form.staffParts.map(({ role, sections }) => ({
      role,
      sections: sections.map(resolveSection),
    })),
    signing: { disclosure: bodyOf(disclosure), consent: say(consent), intent: say(intent) },
    words: { yes: say(yes), no: say(no), unanswered: say(unanswered), bmi: say(bmi) },
  };
}

/** A blank line ends a paragraph, a line that starts with "- " is a bullet, and nothing else is markup. */
function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const piece of text.split(/\n\s*\n|\n(?=[ \t]*- )/)) {
    const line = piece.trim().replace(/\s*\n\s*/g, ' ');
    const last = blocks.at(-1);
    if (line === '') continue;
    if (!line.startsWith('- ')) blocks.push({ kind: 'paragraph', text: line });
    else if (last?.kind === 'list') last.items.push(line.slice(2));
    else blocks.push({ kind: 'list', items: [line.slice(2)] });
  }
  return blocks;
}
