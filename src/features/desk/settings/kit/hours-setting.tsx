import { styled } from '../../../../../styles/stitches';
import { covers, weekdays } from '../../../../domain/catalog/values';
import { useLanguage } from '../../../../runtime/text';
import { Button, IconButton } from '../../../../ui/button';
import { CheckField, FieldGroup } from '../../../../ui/field';
import { closeIcon, plusIcon } from '../../../../ui/icon';
import { Input } from '../../../../ui/input';
import { Row, Stack, Text } from '../../../../ui/layout';
import { Spoken } from '../../../../ui/spoken';
import { useText } from '../text';
import { type SettingProps, useSettingField } from './draft';

/** By day or run of days, as in `mon-fri: 09:00-17:00`. */
type Written = Record<string, string | string[]>;

export const USUAL_SHIFT = '09:00-17:00';

const weekOf = (written: Written): string[][] =>
  weekdays.map((_, day) => [Object.entries(written).findLast(([run]) => covers(run, day))?.[1] ?? []].flat());

function writtenOf(week: string[][]): Written {
  const written: Written = {};
  for (let first = 0, last = 0; first < week.length; first = ++last) {
    const shifts = week[first] ?? [];
    while (week[last + 1]?.join() === shifts.join()) last++;
    if (shifts.length > 0) written[[...new Set([weekdays[first], weekdays[last]])].join('-')] = shifts;
  }
  return written;
}

/** Allowed, but more often a slip between AM and PM. */
function isOvernight(shift: string): boolean {
  const [opens, closes] = shift.split('-');
  return !!opens && !!closes && closes !== '00:00' && closes <= opens;
}

const Day = styled('div', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  '> :first-child': { flex: '0 0 136px' },
  'input[type=time]': { flex: '1 1 0', minWidth: 0, maxWidth: 132, paddingInline: '$2' },
  // A phone has no room for the clock, and opens its own picker at a tap.
  '@container (max-width: 459px)': { 'input::-webkit-calendar-picker-indicator': { display: 'none' } },
});

/** A week's shifts at one place. */
export function HoursSetting(props: SettingProps) {
  const t = useText();
  const { value = {}, set, field } = useSettingField<Written>(props);
  const week = weekOf(value);
  const names = new Intl.DateTimeFormat(useLanguage(), { weekday: 'long', timeZone: 'UTC' });
  const firstOpen = week.find((shifts) => shifts.length > 0);
  const setDay = (day: number, shifts: string[]) =>
    set(writtenOf(week.map((each, at) => (at === day ? shifts : each))));

  return (
    <FieldGroup {...field} optional={false}>
      {week.map((shifts, day) => {
        // January 1, 2024 was a Monday.
        const name = names.format(Date.UTC(2024, 0, 1 + day));
        const setShift = (index: number, ...shift: string[]) =>
          setDay(
            day,
            shifts.flatMap((each, at) => (at === index ? shift : each)),
          );
        return (
          <Day key={name}>
            <CheckField
              inGroup
              name={field.name}
              label={name}
              checked={shifts.length > 0}
              onChange={({ target }) => setDay(day, target.checked ? (firstOpen ?? [USUAL_SHIFT]) : [])}
            />
            <Stack gap={1} css={{ flex: '1 1 250px' }}>
              {[...shifts.entries()].map(([index, shift]) => {
                const [opens = '', closes = ''] = shift.replace('24:00', '00:00').split('-');
                return (
                  <Row key={index} gap={1}>
                    <Input
                      type="time"
                      aria-label={t('hours.from', { day: name })}
                      value={opens}
                      onChange={({ target }) => setShift(index, `${target.value}-${closes}`)}
                    />
                    <Input
                      type="time"
                      aria-label={t('hours.until', { day: name })}
                      value={closes}
                      onChange={({ target }) => setShift(index, `${opens}-${target.value}`)}
                    />
                    {index === 0 ? (
                      <IconButton
                        icon={plusIcon}
                        label={t('hours.addShift', { day: name })}
                        onClick={() => setDay(day, [...shifts, '-'])}
                      />
                    ) : (
                      <IconButton
                        icon={closeIcon}
                        label={t('hours.removeShift', { day: name })}
                        onClick={() => setShift(index)}
                      />
                    )}
                  </Row>
                );
              })}
              <Spoken>
                {shifts.some(isOvernight) && (
                  <Text size="small" strong>
                    {t('hours.overnight')}
                  </Text>
                )}
              </Spoken>
            </Stack>
          </Day>
        );
      })}
      {week.some((shifts) => shifts.length > 0 && shifts.join() !== firstOpen?.join()) && (
        <Button
          css={{ alignSelf: 'flex-start' }}
          onClick={() => set(writtenOf(week.map((shifts) => (shifts.length > 0 && firstOpen) || [])))}
        >
          {t('hours.copy')}
        </Button>
      )}
    </FieldGroup>
  );
}
