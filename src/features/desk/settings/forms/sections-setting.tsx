import { type QuestionDraft, questionsOf, type SectionDraft } from '../../../../domain/forms/form-draft';
import { useFieldProblem } from '../../../../ui/form';
import { Text } from '../../../../ui/layout';
import { useSetting, useSettingField } from '../kit/draft';
import { Items } from '../kit/items';
import { WordingSetting } from '../kit/wording-setting';
import { QuestionFields } from './question-fields';
import { useText } from './text';

function SectionFields({ questions }: { readonly questions: QuestionDraft[] }) {
  const t = useText();
  const { name } = useSettingField({ at: '', label: t('section.name') }, true);
  const problem = useFieldProblem(name);
  return (
    <>
      {problem && (
        <Text size="small" tone="danger" strong>
          {problem}
        </Text>
      )}
      <WordingSetting at="heading" label={t('section.heading')} />
      <WordingSetting
        at="text"
        label={t('section.text')}
        hint={t('markup', { placeholder: '{{business}}' })}
        long
      />
      <Items<QuestionDraft>
        at="questions"
        label={t('section.questions')}
        add={t('section.addQuestion')}
        removal={t('question.remove')}
        ordered
        blank={() => ({ id: '', kind: 'yesNo' })}
        describe={({ label, kind, when, optional }) => [
          label,
          kind && t(`kinds.${kind}`),
          optional && t('question.isOptional'),
          when && t('question.isConditional'),
        ]}
      >
        <QuestionFields among={questions} />
      </Items>
    </>
  );
}

/** The sections of a form, or of one of its parts for staff. */
export function SectionsSetting({ label }: { readonly label: string }) {
  const t = useText();
  const { value: sections } = useSetting<SectionDraft[]>('sections');
  return (
    <Items<SectionDraft>
      at="sections"
      label={label}
      add={t('section.add')}
      removal={t('section.remove')}
      ordered
      blank={() => ({ id: '' })}
      describe={({ heading, questions = [] }) => [
        heading,
        questions.length > 0 && t('section.count', { count: questions.length }),
      ]}
    >
      <SectionFields questions={questionsOf(sections)} />
    </Items>
  );
}
