import type { AnswerTo } from '../../domain/forms/answers';
import type { Question, QuestionOf } from '../../domain/forms/question';

/** What the field for one kind of question takes. A typed answer is read only when the field appears. */
export interface QuestionProps<Kind extends Question['kind']> {
  readonly question: QuestionOf<Kind> & { answer?: AnswerTo<Kind> };
  onAnswer(answer: AnswerTo<Kind>): void;
}

export const captionOf = ({ id, label, hint, optional }: Question) => ({ name: id, label, hint, optional });

/** The name of the text that goes with a Yes, or with a checklist's "other". */
export const detailsName = (questionId: string) => `${questionId}:details`;
