import { useState } from 'react';
import { useSubmit } from '../../../blocks/submit/use-submit';
import type { OutputOf } from '../../../contract/call';
import { getProviderSchedule, resetCalendarFeed } from '../../../contract/desk/schedule';
import type { Interval } from '../../../domain/time';
import { useShellText } from '../../../runtime/shell-text';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { useClinicTime } from '../context';
import { useText } from '../text';
import { useDaysText } from '../use-days-text';
import { TimeOffDialog } from './time-off-dialog';

type Calendars = Pick<OutputOf<typeof getProviderSchedule>, 'feedUrl' | 'outsideCalendar'>;

/** The feed of a provider's visits, and how reading their own calendar is going. */
export function CalendarsSection({
  providerId,
  feedUrl,
  outsideCalendar,
}: Calendars & { readonly providerId: string }) {
  const t = useText();
  const shell = useShellText();
  const time = useClinicTime();
  const send = useSend();
  const { run, form } = useSubmit();
  const daysText = useDaysText();
  const [asking, setAsking] = useState(false);
  const [leave, setLeave] = useState<Interval>();

  const reset = () =>
    run(async () => {
      await send(resetCalendarFeed, { providerId });
      await refresh(getProviderSchedule);
      setAsking(false);
    });

  return (
    <Section
      title={t('calendars.title')}
      action={
        <Button look="link" onClick={() => setAsking(true)}>
          {t('calendars.reset')}
        </Button>
      }
    >
      <TextField
        name="feed"
        label={t('calendars.feed')}
        hint={t('calendars.feedHint')}
        value={feedUrl}
        readOnly
        onFocus={({ target }) => target.select()}
      />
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
      {asking && (
        <FormDialog
          title={t('calendars.reset')}
          action={t('calendars.reset')}
          dismiss={shell('cancel')}
          onClose={() => setAsking(false)}
          onSubmit={reset}
          {...form}
        >
          <p>{t('calendars.resetText')}</p>
        </FormDialog>
      )}
    </Section>
  );
}
