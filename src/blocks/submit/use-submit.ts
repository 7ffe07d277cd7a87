import { useState } from 'react';
import * as v from 'valibot';
import { ApiError, type FailureCode } from '../../client/api-error';
import type { Language } from '../../domain/language';
import { useErrorText } from '../../runtime/error-text';
import { useLanguage } from '../../runtime/text';
import type { FormValues, Problem } from '../../ui/form';

/** Stops a submit with problems that the screen has worded itself. */
export class Objection extends Error {
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super('The form has problems.');
    this.problems = problems;
  }
}

/** Checks what was typed with the schema that the server will use, and fails as the server would. */
export function readForm<Schema extends v.GenericSchema>(
  schema: Schema,
  values: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, values, { abortPipeEarly: true });
  if (result.success) return result.output;
  const fields = result.issues.map((issue) => ({
    field: v.getDotPath(issue) ?? '',
    message: issue.message.startsWith('field.') ? issue.message : 'field.invalid',
  }));
  throw new ApiError('request.invalid', 400, fields);
}

interface State {
  busy?: boolean;
  failure?: ApiError | Objection;
  wordedIn?: Language;
}

/**
 * The one path from pressing a button to a busy state and an error summary.
 * `labels` names the form's fields, and `blame` ties a refusal to one of them.
 */
export function useSubmit<Name extends string = never>(
  labels?: Record<Name, string>,
  blame?: Partial<Record<FailureCode, NoInfer<Name>>>,
) {
  const errorText = useErrorText();
  const language = useLanguage();
  const [{ busy, failure, wordedIn }, setState] = useState<State>({});
  // An objection comes worded, and so cannot follow a change of language.
  const isStale = failure instanceof Objection && wordedIn !== language;

  function problemsOf(error: ApiError | Objection): Problem[] {
    if (error instanceof Objection) return error.problems;
    const faults = [...error.fields, { field: blame?.[error.code] ?? '', message: error.code }];
    const problems = Object.entries<string>(labels ?? {}).flatMap(([field, label]) => {
      const fault = faults.find((each) => each.field === field || each.field === `address.${field}`);
      return fault ? [{ field, label, message: errorText(fault.message) }] : [];
    });
    return problems.length > 0 ? problems : [{ message: errorText(error.code) }];
  }

  async function run(work: () => unknown): Promise<void> {
    if (busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      const expected = error instanceof ApiError || error instanceof Objection;
      if (!expected) reportError(error);
      setState({ failure: expected ? error : new ApiError('request.failed'), wordedIn: language });
    }
  }

  const form = { busy, problems: failure && !isStale ? problemsOf(failure) : undefined };
  return {
    run,
    /** Drops the problems of the last attempt. */
    forget: () => setState((state) => (state.busy ? state : {})),
    /** Props for the `Screen` or `FormDialog`. */
    form,
    /** The same, for one whose submit runs this work and nothing else. */
    formFor: (work: (values: FormValues) => unknown) => ({
      ...form,
      onSubmit: (values: FormValues) => run(() => work(values)),
    }),
    /** Props for one of its fields. */
    field: (name: Name) => ({ name, label: labels?.[name] ?? name }),
  };
}
