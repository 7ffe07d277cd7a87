import type { Answers } from '../../domain/forms/answers';
import { checkAnswers } from '../../domain/forms/check-answers';
import { type FormPart, questionsIn } from '../../domain/forms/resolved-form';
import { useErrorText } from '../../runtime/error-text';
import type { Problem } from '../../ui/form';
import { detailsName } from './field-props';

/** Checks answers as the server will, and words each fault among the questions of `shown`. */
export function useAnswerProblems() {
  const errorText = useErrorText();
  return (part: FormPart, answers: Answers, today: string, shown = part): Problem[] =>
    checkAnswers(part, answers, today).faults.flatMap(({ question: id, code }) => {
      const question = questionsIn(shown).find((each) => each.id === id);
      if (!question) return [];
      const inDetails =
        ['yesNo', 'checklist'].includes(question.kind) &&
        ['detailsRequired', 'otherRequired', 'tooLong'].includes(code);
      return [
        {
          field: inDetails ? detailsName(id) : id,
          // The summary puts a colon after it.
          label: question.label.replace(/¿|\s*[.?]$/g, ''),
          message: errorText(`answer.${code}`),
        },
      ];
    });
}
