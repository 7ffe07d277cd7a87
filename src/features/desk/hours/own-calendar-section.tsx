import { useState } from 'react';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import type { OutputOf } from '../../../contract/call';
import { setOutsideCalendar } from '../../../contract/desk/connections';
import type { getProviderSchedule } from '../../../contract/desk/schedule';
import type { Interval } from '../../../domain/time';
import { useShellText } from '../../../runtime/shell-text';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { ActFrame } from '../act-frame';
import { CalendarTest } from '../connections/test-button';
import { useConnectionText } from '../connections/text';
import { useClinicTime, useDesk } from '../context';
import { useText } from '../text';
import { useDaysText } from '../use-days-text';
import { TimeOffDialog } from './time-off-dialog';
import { hoursChanged } from './use-clash-check';

type OwnCalendar = Pick<OutputOf<typeof getProviderSchedule>, 'outsideCalendar' | 'hasCalendarElsewhere'>;
type Act = 'connect' | 'replace' | 'disconnect';

export const awaitsReading = (calendar: OwnCalendar['outsideCalendar'] | undefined): boolean =>
  !!calendar && !calendar.readAt && !calendar.isFailing;

function CalendarDialog({
  providerId,
  act,
  onClose,
}: {
  readonly providerId: string;
  readonly act: Act;
  onClose(): void;
}) {
  const t = useConnectionText();
  const shell = useShellText();
  const send = useSend();
  const { formFor, field } = useSubmit({ address: t('calendar.address') });
  const [address, setAddress] = useState('');
  const isEnding = act === 'disconnect';
  async function save() {
    const input = readForm(setOutsideCalendar.input, { providerId, address: isEnding ? null : address });
    await send(setOutsideCalendar, input);
    await hoursChanged();
    onClose();
  }
  return (
    <ActFrame
      title={t(`calendar.${act}`)}
      {...(!isEnding && { action: shell('save') })}
      onClose={onClose}
      {...formFor(save)}
    >
      {isEnding ? (
        <p>{t('calendar.disconnectText')}</p>
      ) : (
        <>
          <TextField
            {...field('address')}
            hint={t('calendar.addressHint')}
            type="url"
            autoComplete="off"
            spellCheck={false}
            value={address}
            onChange={({ target }) => setAddress(target.value)}
          />
          <CalendarTest providerId={providerId} address={address} />
        </>
      )}
    </ActFrame>
  );
}

/** The calendar whose busy times cannot be booked, and how reading it is going. */
export function OwnCalendarSection({
  providerId,
  outsideCalendar,
  hasCalendarElsewhere,
}: OwnCalendar & { readonly providerId: string }) {
  const t = useText();
  const word = useConnectionText();
  const time = useClinicTime();
  const daysText = useDaysText();
  const { staff } = useDesk();
  const [act, setAct] = useState<Act>();
  const [leave, setLeave] = useState<Interval>();
  const opener = (name: Act) => (
    <Button look="link" onClick={() => setAct(name)}>
      {word(`calendar.${name}`)}
    </Button>
  );
  return (
    <Section
      title={word(staff.providerId === providerId ? 'calendar.yours' : 'calendar.title')}
      action={opener(outsideCalendar ? 'replace' : 'connect')}
    >
      {!outsideCalendar && <Hint>{word('calendar.none')}</Hint>}
      {hasCalendarElsewhere && <Notice>{word('calendar.elsewhere')}</Notice>}
      {awaitsReading(outsideCalendar) && <Notice>{word('calendar.waiting')}</Notice>}
      {outsideCalendar?.isFailing && <Notice tone="danger">{t('calendars.failing')}</Notice>}
      {outsideCalendar?.readAt && (
        <Notice>{t('calendars.read', { time: time(outsideCalendar.readAt, 'moment') })}</Notice>
      )}
      {outsideCalendar?.flagged.map(({ id, kind, span }) => (
        <Stack key={id} gap={0}>
          <Row spread wraps>
            <Text strong>{daysText(span)}</Text>
            {kind === 'calendarDayFree' && span && (
              <Button
                look="link"
                aria-label={`${t('calendars.block')} (${daysText(span)})`}
                onClick={() => setLeave(span)}
              >
                {t('calendars.block')}
              </Button>
            )}
          </Row>
          <Hint>{t(`calendars.${kind}`)}</Hint>
        </Stack>
      ))}
      {leave && <TimeOffDialog providerId={providerId} days={leave} onClose={() => setLeave(undefined)} />}
      {outsideCalendar && (
        <CalendarTest key={outsideCalendar.readAt} providerId={providerId}>
          {opener('disconnect')}
        </CalendarTest>
      )}
      {act && <CalendarDialog providerId={providerId} act={act} onClose={() => setAct(undefined)} />}
    </Section>
  );
}
