import { useState } from 'react';
import { localeOf } from '../../domain/format-money';
import {
  type BodySize,
  bmiOf,
  convertHeight,
  convertWeight,
  feetAndInches,
  totalInches,
} from '../../domain/forms/body-size';
import type { ResolvedForm } from '../../domain/forms/resolved-form';
import { useLanguage } from '../../runtime/text';
import { FieldGroup } from '../../ui/field';
import { useFieldProblem } from '../../ui/form';
import { Input } from '../../ui/input';
import { Row, Stack, Text } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { captionOf, type QuestionProps } from './field-props';
import { readNumber } from './read-number';
import { useText } from './text';

const systems = {
  us: { heightUnit: 'in', weightUnit: 'lb', boxes: ['ft', 'in', 'lb'] },
  metric: { heightUnit: 'cm', weightUnit: 'kg', boxes: ['cm', 'kg'] },
} as const;

type System = keyof typeof systems;
type Typed = Partial<Record<(typeof systems)[System]['boxes'][number], string>>;

/** A size as the boxes of both systems would show it. */
function typedOf({ height, heightUnit, weight, weightUnit }: BodySize): Typed {
  const text = (value: number) => String(Number(value.toFixed(1)));
  const { feet, inches } = feetAndInches(convertHeight(height ?? 0, heightUnit, 'in'));
  return {
    ...(height && { ft: text(feet), in: text(inches), cm: text(convertHeight(height, heightUnit, 'cm')) }),
    ...(weight && {
      lb: text(convertWeight(weight, weightUnit, 'lb')),
      kg: text(convertWeight(weight, weightUnit, 'kg')),
    }),
  };
}

/** Height and weight in either system, with the BMI that they give. */
export function BodySizeField({
  question,
  words,
  onAnswer,
}: QuestionProps<'bodySize'> & Pick<ResolvedForm, 'words'>) {
  const t = useText();
  const language = useLanguage();
  const invalid = !!useFieldProblem(question.id);
  const { answer = { heightUnit: 'in', weightUnit: 'lb' } } = question;
  const [typed, setTyped] = useState(() => typedOf(answer));
  const system = answer.heightUnit === 'cm' ? 'metric' : 'us';
  const bmi = bmiOf(answer);

  function enter(next: Typed, chosen: System) {
    const read = (text = '') => readNumber(text, language);
    const { heightUnit, weightUnit } = systems[chosen];
    const [feet, inches] = [read(next.ft?.trim() || '0'), read(next.in?.trim() || '0')];
    const usHeight =
      feet === undefined || inches === undefined ? undefined : totalInches(feet, inches) || undefined;
    setTyped(next);
    onAnswer({
      heightUnit,
      weightUnit,
      height: chosen === 'us' ? usHeight : read(next.cm),
      weight: read(next[weightUnit]),
    });
  }

  return (
    <FieldGroup {...captionOf(question)}>
      <Stack gap={3}>
        <Row css={{ alignItems: 'flex-end' }}>
          {systems[system].boxes.map((box) => (
            <Stack key={box} as="label" gap={1} css={{ flex: '0 1 112px' }}>
              <Text as="span" size="small" tone="muted">
                {t(`size.${box}`)}
              </Text>
              <Input
                part="input"
                name={`${question.id}.${box}`}
                inputMode="decimal"
                autoComplete="off"
                aria-invalid={invalid}
                value={typed[box] ?? ''}
                onChange={({ target }) => enter({ ...typed, [box]: target.value }, system)}
              />
            </Stack>
          ))}
        </Row>
        <Row gap={2} wraps>
          {(['us', 'metric'] as const).map((each) => (
            <Pill
              key={each}
              name={`${question.id}:units`}
              checked={each === system}
              onChange={() => enter(typedOf(answer), each)}
            >
              {t(`size.${each}`)}
            </Pill>
          ))}
          <Text role="status" strong figures css={{ marginLeft: '$2' }}>
            {bmi && `${words.bmi} ${bmi.toLocaleString(localeOf(language))}`}
          </Text>
        </Row>
      </Stack>
    </FieldGroup>
  );
}
