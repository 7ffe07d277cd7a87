import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { useTask } from '../../../blocks/submit/use-task';
import { getDay, getProviderSchedule, removeTimeOff, setDatedHours } from '../../../contract/desk/schedule';
import { closuresOf } from '../../../domain/availability/closures';
import { localeOf } from '../../../domain/format-money';
import { maySetHoursOf } from '../../../domain/permissions';
import { DAY } from '../../../domain/time';
import { useShellText } from '../../../runtime/shell-text';
import { useLanguage } from '../../../runtime/text';
import { useDay } from '../../../runtime/use-day';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { SelectField } from '../../../ui/field';
import { ItemRow } from '../../../ui/item-row';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { namedOptions } from '../../../ui/options';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { InTheWaySection } from '../calendar/in-the-way';
import { useClinicTime, useDesk } from '../context';
import { Halves } from '../halves';
import { useText } from '../text';
import { CalendarsSection } from './calendars-section';
import { DatedHoursDialog } from './dated-hours-dialog';
import { awaitsReading, OwnCalendarSection } from './own-calendar-section';
import { type Shift, useShiftsText } from './shifts';
import { TimeOffDialog } from './time-off-dialog';
import { hoursChanged } from './use-clash-check';
import { usePlaceName } from './use-place-name';

const A_MONDAY = Date.parse('2024-01-01');

export function HoursScreen() {
  const t = useText();
  const { staff } = useDesk();
  const [chosen, setChosen] = useState(useSearchParams()[0].get('provider') ?? staff.providerId);
  return (
    <Screen name="hours" title={t('hours.title')}>
      <Loaded query={useQuery(getDay, {})} heights={[69, 240]}>
        {(day) => {
          const providers = day.providers.filter(
            ({ id, hours }) => hours.length > 0 && maySetHoursOf(staff, id),
          );
          const providerId = (providers.find(({ id }) => id === chosen) ?? providers[0])?.id;
          if (!providerId) return <Hint>{t('hours.noProviders')}</Hint>;
          return (
            <>
              <div style={{ maxWidth: 360 }}>
                <SelectField
                  name="provider"
                  label={t('fields.provider')}
                  value={providerId}
                  onChange={({ target }) => setChosen(target.value)}
                >
                  {namedOptions(providers)}
                </SelectField>
              </div>
              <Schedule key={providerId} providerId={providerId} />
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}

function Entry({ title, detail, remove }: { title: string; detail: string; remove(): Promise<unknown> }) {
  const shell = useShellText();
  const { busy, run } = useTask();
  return (
    <Row spread>
      <Stack gap={0}>
        <Text>{title}</Text>
        <Hint>{detail}</Hint>
      </Stack>
      <Button
        look="link"
        busy={busy}
        aria-label={`${shell('remove')} (${title})`}
        onClick={() => run(() => remove().then(hoursChanged))}
      >
        {shell('remove')}
      </Button>
    </Row>
  );
}

function Week({ name, weekly }: { readonly name: string; readonly weekly: readonly Shift[][] }) {
  const shiftsText = useShiftsText();
  const locale = localeOf(useLanguage());
  return (
    <Section title={name}>
      <Stack as="dl" gap={1} css={{ fontSize: '$small' }}>
        {[...weekly.entries()].map(([day, shifts]) => (
          <Row key={day} spread>
            <Hint as="dt" css={{ flex: 'none' }}>
              {new Date(A_MONDAY + day * DAY).toLocaleDateString(locale, {
                weekday: 'long',
                timeZone: 'UTC',
              })}
            </Hint>
            <dd style={{ textAlign: 'end' }}>{shiftsText(shifts)}</dd>
          </Row>
        ))}
      </Stack>
    </Section>
  );
}

function Schedule({ providerId }: { readonly providerId: string }) {
  const t = useText();
  const time = useClinicTime();
  const day = useDay();
  const shiftsText = useShiftsText();
  const nameOf = usePlaceName();
  const send = useSend();
  const [dialog, setDialog] = useState<'addTimeOff' | 'addDated'>();
  const query = useQuery(
    getProviderSchedule,
    { providerId },
    { refreshInterval: (data) => (awaitsReading(data?.outsideCalendar) ? 1500 : 0) },
  );
  const close = () => setDialog(undefined);
  const opener = (name: 'addTimeOff' | 'addDated') => (
    <Button look="link" onClick={() => setDialog(name)}>
      {t(`hours.${name}`)}
    </Button>
  );

  return (
    <Loaded query={query} heights={[240]}>
      {({ places, timeOff, datedHours, feedUrl, closures, ...calendars }) => (
        <Halves>
          <div>
            <Section title={t('hours.timeOff')} action={opener('addTimeOff')}>
              {timeOff.length === 0 && <Hint>{t('hours.nonePlanned')}</Hint>}
              {timeOff.map(({ id, start, end, note }) => (
                <Entry
                  key={id}
                  title={`${time(start, 'moment')} – ${time(end, 'moment')}`}
                  detail={note}
                  remove={() => send(removeTimeOff, { providerId, timeOffId: id })}
                />
              ))}
            </Section>
            <InTheWaySection providerId={providerId} />
            <Section title={t('hours.dated')} action={opener('addDated')}>
              {datedHours.length === 0 && <Hint>{t('hours.nonePlanned')}</Hint>}
              {datedHours.map(({ placeId, date, shifts }) => (
                <Entry
                  key={`${placeId} ${date}`}
                  title={day(date, 'fullDay')}
                  detail={`${nameOf(placeId, places.find(({ id }) => id === placeId)?.name)} · ${shiftsText(shifts)}`}
                  remove={() => send(setDatedHours, { providerId, placeId, date, shifts: null })}
                />
              ))}
            </Section>
            {closures.length > 0 && (
              <Section title={t('hours.closures')}>
                <Hint>{t('hours.closuresHint')}</Hint>
                {closures.flatMap(({ name, dates }) =>
                  closuresOf(dates).map(({ first, last }) => (
                    <ItemRow
                      key={`${name} ${first}`}
                      title={[first, last]
                        .filter(Boolean)
                        .map((date) => day(date))
                        .join(' – ')}
                      hint={name ?? t('hours.everywhere')}
                    />
                  )),
                )}
              </Section>
            )}
            <OwnCalendarSection providerId={providerId} {...calendars} />
            <CalendarsSection providerId={providerId} feedUrl={feedUrl} />
          </div>
          <div>
            {places.map(({ id, name, weekly }) => (
              <Week key={id} name={nameOf(id, name)} weekly={weekly} />
            ))}
            <Hint>{t('hours.weeklyHint')}</Hint>
          </div>
          {dialog === 'addTimeOff' && <TimeOffDialog providerId={providerId} onClose={close} />}
          {dialog === 'addDated' && (
            <DatedHoursDialog providerId={providerId} places={places} onClose={close} />
          )}
        </Halves>
      )}
    </Loaded>
  );
}
