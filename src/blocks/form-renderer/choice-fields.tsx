import { styled } from '../../../styles/stitches';
import { toggleOption } from '../../domain/forms/answers';
import { OTHER } from '../../domain/forms/question';
import type { ResolvedForm } from '../../domain/forms/resolved-form';
import { CheckField, FieldGroup, TextAreaField, TextField } from '../../ui/field';
import { Row, Stack } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { captionOf, detailsName, type QuestionProps } from './field-props';
import { useText } from './text';

const FollowUp = styled('div', { paddingLeft: '$4', borderLeft: '2px solid $border' });

const Options = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(230px, 100%), 1fr))',
  columnGap: '$4',
});

export function YesNoField({
  question,
  words,
  onAnswer,
}: QuestionProps<'yesNo'> & Pick<ResolvedForm, 'words'>) {
  const { id, answer, details } = question;
  return (
    <Stack gap={3}>
      <FieldGroup {...captionOf(question)}>
        <Row gap={2} css={{ label: { minWidth: 96 } }}>
          {[true, false].map((yes) => (
            <Pill
              key={String(yes)}
              part="choice"
              name={id}
              checked={answer?.yes === yes}
              onChange={() => onAnswer({ ...answer, yes })}
            >
              {yes ? words.yes : words.no}
            </Pill>
          ))}
        </Row>
      </FieldGroup>
      {answer?.yes && details && (
        <FollowUp>
          <TextAreaField
            name={detailsName(id)}
            label={details}
            defaultValue={answer.details}
            onChange={({ target }) => onAnswer({ yes: true, details: target.value })}
          />
        </FollowUp>
      )}
    </Stack>
  );
}

export function ChoiceField({ question, onAnswer }: QuestionProps<'choice'>) {
  return (
    <FieldGroup {...captionOf(question)}>
      <div>
        {question.options.map(({ id, label }) => (
          <CheckField
            key={id}
            type="radio"
            inGroup
            name={question.id}
            label={label}
            checked={question.answer === id}
            onChange={() => onAnswer(id)}
          />
        ))}
      </div>
    </FieldGroup>
  );
}

export function ChecklistField({ question, onAnswer }: QuestionProps<'checklist'>) {
  const t = useText();
  const { answer = { chosen: [] } } = question;
  // The clinic may remove an option while the form is open.
  const isOffered = (id: string) => question.options.some((each) => each.id === id);
  return (
    <Stack gap={2}>
      <FieldGroup {...captionOf(question)}>
        <Options>
          {question.options.map(({ id, label }) => (
            <CheckField
              key={id}
              inGroup
              name={question.id}
              label={label}
              checked={answer.chosen.includes(id)}
              onChange={() =>
                onAnswer({ ...answer, chosen: toggleOption(answer.chosen.filter(isOffered), id) })
              }
            />
          ))}
        </Options>
      </FieldGroup>
      {answer.chosen.includes(OTHER) && (
        <FollowUp>
          <TextField
            name={detailsName(question.id)}
            label={t('describeOther')}
            defaultValue={answer.other}
            onChange={({ target }) => onAnswer({ ...answer, other: target.value })}
          />
        </FollowUp>
      )}
    </Stack>
  );
}
