import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { FieldGroup } from '../../ui/field';
import { useFieldProblem } from '../../ui/form';
import { Input } from '../../ui/input';
import { Row, Stack, Text } from '../../ui/layout';

type Part = 'year' | 'month' | 'day';

/** The date in a form's three boxes as `YYYY-MM-DD`, right or wrong. It is empty if they all are. */
export function readDateBoxes(values: Record<string, unknown>, name: string): string {
  const [year, month, day] = (['year', 'month', 'day'] as const).map((part) =>
    String(values[`${name}.${part}`] ?? '').trim(),
  );
  const padded = (part = '') => part.replace(/^\d$/, '0$&');
  return year || month || day ? `${year}-${padded(month)}-${padded(day)}` : '';
}

interface DateBoxesProps {
  readonly name: string;
  readonly label: string;
  readonly hint?: string | undefined;
  readonly optional?: boolean | undefined;
  /** `YYYY-MM-DD`. */
  readonly defaultValue?: string | undefined;
  /** Lets the browser offer the client's own birth date. */
  readonly ownBirthDate?: boolean;
  onChange?(date: string): void;
}

/** A date that people know by heart, which is quicker to type than to find in a calendar. */
export function DateBoxes({ defaultValue, ownBirthDate, onChange, ...field }: DateBoxesProps) {
  const t = useShellText();
  const invalid = !!useFieldProblem(field.name);
  const order: Part[] = useLanguage() === 'en' ? ['month', 'day', 'year'] : ['day', 'month', 'year'];
  const [year, month, day] = defaultValue?.split('-') ?? [];

  return (
    <FieldGroup {...field}>
      <Row>
        {order.map((part) => (
          <Stack key={part} as="label" gap={1} css={{ width: part === 'year' ? 92 : 68 }}>
            <Text as="span" size="small" tone="muted">
              {t(`date.${part}`)}
            </Text>
            <Input
              part="input"
              name={`${field.name}.${part}`}
              inputMode="numeric"
              maxLength={part === 'year' ? 4 : 2}
              autoComplete={ownBirthDate ? `bday-${part}` : 'off'}
              aria-invalid={invalid}
              defaultValue={{ year, month, day }[part]}
              onChange={({ target }) =>
                onChange?.(
                  readDateBoxes(Object.fromEntries(new FormData(target.form ?? undefined)), field.name),
                )
              }
            />
          </Stack>
        ))}
      </Row>
    </FieldGroup>
  );
}
