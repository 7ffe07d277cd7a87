import { styled } from '../../../styles/stitches';
import { dayAndHour, formatTime, formatZone } from '../../domain/format-time';
import { partOfDay, partsOfDay } from '../../domain/parts-of-day';
import { useLanguage } from '../../runtime/text';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { useFieldProblem } from '../../ui/form';
import { Hint, Stack, Text } from '../../ui/layout';
import { Pill, PillButton } from '../../ui/pill';
import { useText } from './text';

const Times = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(86px, 1fr))',
  gap: '$2',
  '&& > *': { paddingInline: '$1' },
});

const Day = styled('h3', { '&::first-letter': { textTransform: 'uppercase' } });

interface DayTimesProps {
  /** Missing when the whole page of the calendar has no free time. */
  readonly day: string | undefined;
  readonly timeZone: string;
  readonly starts: readonly number[];
  readonly start: number | undefined;
  readonly nextStart: number | null;
  readonly movesOn: boolean | undefined;
  onPick(start: number): void;
  onJump(start: number): void;
}

export function DayTimes(props: DayTimesProps) {
  const { day, timeZone, starts, start, nextStart, movesOn, onPick, onJump } = props;
  const t = useText();
  const language = useLanguage();
  const time = useTimeFormat(timeZone);
  const problem = useFieldProblem('start');
  const zones = [...new Set(starts.map((each) => formatZone(each, timeZone, language)))];
  const dayName = day && formatTime(Date.parse(day), 'UTC', language, 'day');

  function timeChoice(each: number) {
    const choice = {
      part: 'time',
      'aria-label': `${time(each, 'zonedTime')}, ${dayName}`,
      // On the night that clocks go back, the same hour comes twice.
      children: time(each, zones.length > 1 ? 'zonedTime' : 'time'),
    };
    return movesOn ? (
      <PillButton key={each} {...choice} selected={each === start} onPress={() => onPick(each)} />
    ) : (
      <Pill key={each} {...choice} name="start" checked={each === start} onChange={() => onPick(each)} />
    );
  }

  return (
    <Stack gap={3} css={{ paddingTop: 10 }}>
      <div role="status">
        {dayName && <Day>{dayName}</Day>}
        <Hint>{starts.length > 0 ? zones.join(' · ') : t(day ? 'noneThisDay' : 'noneTheseWeeks')}</Hint>
      </div>
      {problem && (
        <Text size="small" tone="danger" strong>
          {problem}
        </Text>
      )}
      {partsOfDay.map(({ name: part }) => {
        const inPart = starts.filter((each) => partOfDay(dayAndHour(each, timeZone).hour) === part);
        if (inPart.length === 0) return null;
        return (
          <fieldset key={part}>
            <Hint as="legend" css={{ marginBottom: '$2' }}>
              {t(part)}
            </Hint>
            <Times>{inPart.map(timeChoice)}</Times>
          </fieldset>
        );
      })}
      {starts.length === 0 &&
        (nextStart ? (
          <Button onClick={() => onJump(nextStart)}>
            {t('nextOpening', { day: time(nextStart, 'day') })}
          </Button>
        ) : (
          <Hint>{t('noneLater')}</Hint>
        ))}
    </Stack>
  );
}
