import { useMemo, useState } from 'react';
import { Objection, useSubmit } from '../../blocks/submit/use-submit';
import { TimePicker } from '../../blocks/time-picker/time-picker';
import { failureCode } from '../../client/api-error';
import { listTimes, type MonthOfTimes } from '../../contract/availability';
import { bookSession } from '../../contract/programs';
import { dayAndHour } from '../../domain/format-time';
import { useScope } from '../../runtime/scope';
import { useDay } from '../../runtime/use-day';
import { useIdempotentSend } from '../../runtime/use-idempotent';
import { useQuery } from '../../runtime/use-query';
import { SelectField } from '../../ui/field';
import { namedOptions } from '../../ui/options';
import { Screen } from '../../ui/screen';
import { changing } from './changing';
import type { StepProps } from './program-step';
import { useText } from './text';

/** The clinic's free times know nothing of an approval, which ends on `lastDay`. */
function until(lastDay: string, times: MonthOfTimes): MonthOfTimes {
  const isInTime = (start: number) => dayAndHour(start, times.timeZone).day <= lastDay;
  return {
    ...times,
    lastDay: times.lastDay < lastDay ? times.lastDay : lastDay,
    starts: times.starts.filter(isInTime),
    nextStart: times.nextStart && isInTime(times.nextStart) ? times.nextStart : null,
  };
}

export function SessionScreen({ program, onLeave }: StepProps) {
  const t = useText();
  const day = useDay();
  const send = useIdempotentSend(`session ${program.id} ${program.sessions.length}`);
  const { toast } = useScope();
  const { formFor } = useSubmit();
  const { id: programId, sessionVisit, approval, today } = program;
  const { serviceId = '', facilities = [] } = sessionVisit ?? {};
  const lastDay = approval?.validUntil ?? today;
  const [facilityId, setFacilityId] = useState(facilities[0]?.id ?? '');
  const [start, setStart] = useState<number>();

  function useMonth(month?: string | null) {
    const visit = { kind: 'facility' as const, facilityId, lines: [{ id: serviceId, quantity: 1 }] };
    const query = useQuery(listTimes, month === null ? null : { visit, month, attendees: [] });
    const { data } = query;
    return { ...query, data: useMemo(() => data && until(lastDay, data), [data, lastDay]) };
  }

  async function book() {
    if (!start) throw new Objection({ field: 'start', message: t('session.missing') });
    await changing(send(bookSession, { programId, facilityId, start })).catch((error) => {
      if (failureCode(error) === 'time.taken') setStart(undefined);
      throw error;
    });
    toast(t('session.done'));
    onLeave();
  }

  return (
    <Screen
      name="program-session"
      title={t('next.bookSession.title')}
      lead={t('session.lead', { date: day(lastDay) })}
      action={t('action.bookSession')}
      onBack={onLeave}
      {...formFor(book)}
    >
      <SelectField
        name="facilityId"
        label={t('session.facility')}
        value={facilityId}
        onChange={({ target }) => {
          setFacilityId(target.value);
          setStart(undefined);
        }}
      >
        {namedOptions(facilities)}
      </SelectField>
      <TimePicker key={facilityId} useMonth={useMonth} start={start} onPick={setStart} />
    </Screen>
  );
}
