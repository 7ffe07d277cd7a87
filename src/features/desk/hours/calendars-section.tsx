import { useState } from 'react';
import { useSubmit } from '../../../blocks/submit/use-submit';
import { getProviderSchedule, resetCalendarFeed } from '../../../contract/desk/schedule';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Section } from '../../../ui/section';
import { useText } from '../text';

/** The feed of a provider's visits. */
export function CalendarsSection({
  providerId,
  feedUrl,
}: {
  readonly providerId: string;
  readonly feedUrl: string;
}) {
  const t = useText();
  const send = useSend();
  const { formFor } = useSubmit();
  const [asking, setAsking] = useState(false);

  async function reset() {
    await send(resetCalendarFeed, { providerId });
    await refresh(getProviderSchedule);
    setAsking(false);
  }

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
      {asking && (
        <FormDialog title={t('calendars.reset')} onClose={() => setAsking(false)} {...formFor(reset)}>
          <p>{t('calendars.resetText')}</p>
        </FormDialog>
      )}
    </Section>
  );
}
