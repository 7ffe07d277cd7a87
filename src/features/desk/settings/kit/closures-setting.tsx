import { useState } from 'react';
import { type Closure, closuresOf } from '../../../../domain/availability/closures';
import { dateOf, dayOf } from '../../../../domain/time';
import { IconButton } from '../../../../ui/button';
import { FieldGroup, FieldRow, TextField } from '../../../../ui/field';
import { closeIcon } from '../../../../ui/icon';
import { Row, Stack } from '../../../../ui/layout';
import { useText } from '../text';
import { type SettingProps, useSettingField } from './draft';
import { AddButton } from './groups';

const LONGEST = 366;

/** Days that make no sense are kept as `first/last`. That is no date, so the server's check names it. */
function datesOf({ first, last }: Closure): string[] {
  const length = dayOf(last || first) - dayOf(first) + 1;
  return length >= 1 && length <= LONGEST
    ? Array.from({ length }, (_, at) => dateOf(dayOf(first) + at))
    : [`${first}/${last}`];
}

/** A draft that is opened again may hold such days. */
function closuresIn(written: string[]): Closure[] {
  const typed = written.filter((each) => each.includes('/')).map((each) => each.split('/'));
  return [
    ...closuresOf(written.filter((each) => !each.includes('/'))),
    ...typed.map(([first = '', last = '']) => ({ first, last })),
  ];
}

/** Closed days, as runs from a first day to a last. */
export function ClosuresSetting(props: SettingProps) {
  const t = useText();
  const { value = [], set, field } = useSettingField<string[]>(props);
  const [closures, setClosures] = useState(() => closuresIn(value));
  function change(next: Closure[]) {
    setClosures(next);
    set([...new Set(next.filter(({ first, last }) => first || last).flatMap(datesOf))]);
  }
  const replace = (index: number, ...closure: Closure[]) =>
    change(closures.flatMap((each, at) => (at === index ? closure : each)));

  return (
    <FieldGroup {...field} optional={false}>
      <Stack gap={3}>
        {[...closures.entries()].map(([index, { first, last }]) => (
          <Row key={index} gap={1} css={{ alignItems: 'flex-end' }}>
            <FieldRow css={{ flex: 1 }}>
              <TextField
                name={`${field.name}.first`}
                label={t('closures.first')}
                type="date"
                value={first}
                onChange={({ target }) => replace(index, { first: target.value, last })}
              />
              <TextField
                name={`${field.name}.last`}
                label={t('closures.last')}
                optional
                type="date"
                min={first}
                value={last}
                onChange={({ target }) => replace(index, { first, last: target.value })}
              />
            </FieldRow>
            <IconButton
              icon={closeIcon}
              label={t('form.removeRow', { name: field.label, number: index + 1 })}
              onClick={() => replace(index)}
            />
          </Row>
        ))}
        <AddButton name={field.name} onClick={() => setClosures([...closures, { first: '', last: '' }])}>
          {t('closures.add')}
        </AddButton>
      </Stack>
    </FieldGroup>
  );
}
