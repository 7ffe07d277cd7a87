import { useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type texts from '../../../locales/en/rsvp.json';
import { Loaded } from '../../blocks/query/loaded';
import { useSubmit } from '../../blocks/submit/use-submit';
import { answerRsvp, openRsvp, type Rsvp } from '../../contract/rsvp';
import { useHost } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { emit } from '../../runtime/host';
import { useShellText } from '../../runtime/shell-text';
import { defineText } from '../../runtime/text';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { AlertScreen } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { FormDialog } from '../../ui/form-dialog';
import { Hint, Row, Stack } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';

const useText = defineText<typeof texts>(
  'rsvp',
  (language) => import(`../../../locales/${language}/rsvp.json`),
);

type Answer = 'yes' | 'no';

/** Asks a doctor whether they will attend. The token from their mail follows the `#`, or is the element's code. */
export function RsvpScreen() {
  const t = useText();
  const errorText = useErrorText();
  const { code } = useHost();
  const hash = useLocationProperty(() => location.hash.slice(1));
  const token = hash.startsWith(`${code}.`) ? hash : code;
  const query = useQuery(openRsvp, { token });

  if (query.error?.startsWith('rsvp.'))
    return <AlertScreen title={t('unusable')} text={errorText(query.error)} />;
  return (
    <Loaded query={query} screen heights={[56, 300]}>
      {({ answer, request }) =>
        request ? (
          <Request request={request} token={token} />
        ) : (
          <Screen name="rsvp-recorded" narrow title={t('recorded.title')}>
            <Notice {...(answer === 'yes' && { tone: 'accent', icon: checkIcon })}>
              {t(`recorded.${answer ?? 'no'}`)}
            </Notice>
          </Screen>
        )
      }
    </Loaded>
  );
}

function Request({
  request,
  token,
}: {
  readonly request: NonNullable<Rsvp['request']>;
  readonly token: string;
}) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const time = useTimeFormat(request.timeZone);
  const send = useSend();
  const { element } = useHost();
  const { run, form } = useSubmit();
  const [asking, setAsking] = useState<Answer>();
  const { reference, client, serviceName, doctorName, start, businessName } = request;

  const facts = [
    [t('facts.date'), time(start, 'fullDay')],
    [t('facts.time'), time(start, 'zonedTime')],
    [t('facts.service'), format.text(serviceName)],
    [t('facts.client'), [client.name, client.email, client.phone].filter(Boolean).join('\n')],
    [t('facts.doctor'), doctorName],
    [t('facts.business'), businessName],
    [t('facts.reference'), reference],
  ];

  const record = (given: Answer) =>
    run(async () => {
      const { answer } = await send(answerRsvp, { token, answer: given });
      emit(element, 'wellness-rsvp-answered', { answer: answer ?? given });
      await refresh(openRsvp);
    });

  return (
    <Screen name="rsvp" narrow title={t('title')} lead={t('lead')}>
      <Card padded>
        <Stack as="dl" gap={3}>
          {facts.map(([label, value]) => (
            <div key={label}>
              <Hint as="dt">{label}</Hint>
              <dd style={{ whiteSpace: 'pre-line' }}>{value}</dd>
            </div>
          ))}
        </Stack>
      </Card>
      <Row wraps css={{ '> *': { flex: '1 1 auto' } }}>
        <Button onClick={() => setAsking('no')}>{t('no.label')}</Button>
        <Button look="primary" onClick={() => setAsking('yes')}>
          {t('yes.label')}
        </Button>
      </Row>
      {asking && (
        <FormDialog
          title={t(`${asking}.title`)}
          action={t(`${asking}.label`)}
          dismiss={shell('back')}
          onClose={() => setAsking(undefined)}
          onSubmit={() => record(asking)}
          {...form}
        >
          <p>{t(`${asking}.text`, { time: time(start, 'moment') })}</p>
        </FormDialog>
      )}
    </Screen>
  );
}
