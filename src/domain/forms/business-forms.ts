import * as v from 'valibot';
import { type Finding, finding, says } from '../findings';
import { mistakesIn, repeatsIn } from './form-mistakes';
import { builtInForm, builtInForms } from './library/built-in-forms';
import { textKeysOf } from './outline';
import { formText, writtenForm } from './written-form';

/** In `wording`, stands for every form. */
export const ALL_FORMS = 'all';

/** Reports each mistake at its own path, so that the business file's reader can name the line. */
function refusing<Value>(find: (value: Value) => Finding[]) {
  return v.rawCheck<Value>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    for (const { path, code, values } of find(dataset.value)) {
      const [first, ...rest] = path.map(
        (key): v.IssuePathItem => ({
          type: 'unknown',
          origin: 'value',
          input: undefined,
          key,
          value: undefined,
        }),
      );
      addIssue({ message: says(code, values), path: first && [first, ...rest] });
    }
  });
}

const ownForm = v.pipe(
  writtenForm,
  refusing((form) => [
    ...(builtInForm(form.id) || form.id === ALL_FORMS
      ? [finding('builtInId', ['id'], { name: form.id })]
      : []),
    ...mistakesIn(form),
  ]),
);

function strayKeys(formId: string, keys: string[]): Finding[] {
  const outlines = builtInForms.filter(({ id }) => formId === ALL_FORMS || id === formId);
  if (outlines.length === 0) return [finding('notBuiltIn', [formId], { name: formId })];
  const known = new Set(outlines.flatMap((outline) => [...textKeysOf(outline)]));
  return keys
    .filter((key) => !known.has(key))
    .map((key) => finding('unknownText', [formId, key], { name: key }));
}

/** Replacement texts, by form id and then by text key. */
const textOverrides = v.pipe(
  v.record(v.string(), v.record(v.string(), formText)),
  refusing((overrides) =>
    Object.entries(overrides).flatMap(([id, texts]) => strayKeys(id, Object.keys(texts))),
  ),
);

/** The `forms:` entry of a business in the business file. */
export const businessForms = v.strictObject({
  /** [Replaces built-in texts](forms.md#replacing-a-text), by a form's id or `all`, and then by key. */
  wording: v.optional(textOverrides, {}),
  /** Forms that you write, as in [this example](forms.md#adding-a-form). */
  own: v.optional(
    v.pipe(
      v.array(ownForm),
      refusing((forms) =>
        repeatsIn(
          forms.map(({ id }) => id),
          [],
          'forms',
        ),
      ),
    ),
    [],
  ),
});

export type BusinessForms = v.InferOutput<typeof businessForms>;
