import { styled } from '../../../styles/stitches';
import { dayAndHour, formatTime, formatZone } from '../../domain/format-time';
import { useLanguage } from '../../runtime/text';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { useFieldProblem } from '../../ui/form';
import { Hint, Stack, Text } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { useText } from './text';

const Times = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(86px, 1fr))',
  gap: '$2',
  label: { paddingInline: '$1' },
});

const Day = styled('h3', { '&::first-letter': { textTransform: 'uppercase' } });

const partsOfDay = ['morning', 'afternoon', 'evening'] as const;
const partOfDay = (hour: number) => partsOfDay[Number(hour >= 12) + Number(hour >= 17)];

interface DayTimesProps {
  /** Missing when the whole month has no free time. */
  readonly day: string | undefined;
  readonly timeZone: string;
  readonly starts: readonly number[];
  readonly start: number | undefined;
  readonly nextStart: number | null;
  onPick(start: number): void;
  onJump(start: number): void;
}

export function DayTimes({ day, timeZone, starts, start, nextStart, onPick, onJump }: DayTimesProps) {
  const t = useText();
  const language = useLanguage();
  const time = useTimeFormat(timeZone);
  const problem = useFieldProblem('start');
  const zones = [...new Set(starts.map((each) => formatZone(each, timeZone, language)))];
  const dayName = day && formatTime(Date.parse(day), 'UTC', language, 'day');

  return (
    <Stack css={{ paddingTop: 10 }}>
      <div role="status">
        {dayName && <Day>{dayName}</Day>}
        <Hint>{starts.length > 0 ? zones.join(' · ') : t(day ? 'noneThisDay' : 'noneThisMonth')}</Hint>
      </div>
      {problem && (
        <Text size="small" tone="danger" strong>
          {problem}
        </Text>
      )}
      {partsOfDay.map((part) => {
        const inPart = starts.filter((each) => partOfDay(dayAndHour(each, timeZone).hour) === part);
        if (inPart.length === 0) return null;
        return (
          <fieldset key={part}>
            <Hint as="legend" css={{ marginBottom: '$2' }}>
              {t(part)}
            </Hint>
            <Times>
              {inPart.map((each) => (
                <Pill
                  key={each}
                  part="time"
                  name="start"
                  aria-label={`${time(each, 'zonedTime')}, ${dayName}`}
                  checked={each === start}
                  onChange={() => onPick(each)}
                >
                  {/* On the night that clocks go back, the same hour comes twice. */}
                  {time(each, zones.length > 1 ? 'zonedTime' : 'time')}
                </Pill>
              ))}
            </Times>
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
