import { useState } from 'react';
import type texts from '../../../../locales/en/desk-messages.json';
import { hairline, styled } from '../../../../styles/stitches';
import { Loaded } from '../../../blocks/query/loaded';
import { useSubmit } from '../../../blocks/submit/use-submit';
import type { OutputOf } from '../../../contract/call';
import { listClientMessages, stopClientTexts } from '../../../contract/desk/messages';
import type { Message } from '../../../contract/texts';
import { may } from '../../../domain/permissions';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { POLL, useClinicTime, useDesk } from '../context';
import { deskText } from '../desk-text';

const useMessageText = deskText<typeof texts>('messages');

const AT_FIRST = 5;

const tones: Partial<Record<Message['state'], 'accent' | 'danger'>> = {
  delivered: 'accent',
  failed: 'danger',
  retrying: 'danger',
};

const List = styled('ul', {
  overflowWrap: 'anywhere',
  li: { paddingBlock: '$2' },
  'li + li': { borderTop: hairline },
});

function MessageRow({ message }: { readonly message: Message }) {
  const t = useMessageText();
  const time = useClinicTime();
  const { kind, to, summary, state, reason, errorCode, at } = message;
  const facts = [
    t(`kinds.${kind}`, { to }),
    time(at, 'moment'),
    reason && t(`reasons.${reason}`),
    errorCode && t('error', { errorCode }),
  ];
  return (
    <Row as="li" top spread gap={4}>
      <Stack gap={0}>
        <Text size="small">{kind === 'code' ? t('code') : summary}</Text>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </Stack>
      <Badge tone={tones[state] ?? 'plain'}>{t(`states.${state}`)}</Badge>
    </Row>
  );
}

function Consent({
  clientId,
  standing,
  consent,
}: OutputOf<typeof listClientMessages> & { readonly clientId: string }) {
  const t = useMessageText();
  const time = useClinicTime();
  const send = useSend();
  const { staff } = useDesk();
  const { formFor } = useSubmit();
  const [isStopping, setStopping] = useState(false);
  if (standing === 'unavailable') return null;

  async function stop() {
    await send(stopClientTexts, { clientId });
    await refresh(listClientMessages);
    setStopping(false);
  }

  return (
    <Stack
      gap={1}
      css={{ fontSize: '$small', summary: { paddingBlock: 2, cursor: 'pointer', color: '$muted' } }}
    >
      <Row spread wraps>
        <p>{t(`standing.${standing}`, { phone: consent?.phone ?? '' })}</p>
        {standing === 'on' && may(staff, 'bookings.change') && (
          <Button look="link" onClick={() => setStopping(true)}>
            {t('stop')}
          </Button>
        )}
      </Row>
      {consent && (
        <details>
          <summary>
            {t('agreed', { date: time(consent.agreedAt, 'date'), time: time(consent.agreedAt, 'zonedTime') })}
          </summary>
          <Hint>{consent.wording}</Hint>
        </details>
      )}
      {isStopping && (
        <FormDialog title={t('stop')} onClose={() => setStopping(false)} {...formFor(stop)}>
          <p>{t('stopText')}</p>
        </FormDialog>
      )}
    </Stack>
  );
}

/** The mail and texts that a client was sent, and what became of each. */
export function MessagesSection({ clientId }: { readonly clientId: string }) {
  const t = useMessageText();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Section title={t('title')}>
      <Loaded query={useQuery(listClientMessages, { clientId }, POLL)} heights={[44]}>
        {(found) => (
          <>
            <Consent {...found} clientId={clientId} />
            {found.messages.length === 0 ? (
              <Hint>{t('none')}</Hint>
            ) : (
              <List>
                {found.messages.slice(0, showsAll ? undefined : AT_FIRST).map((message) => (
                  <MessageRow key={message.id} message={message} />
                ))}
              </List>
            )}
            {found.messages.length > AT_FIRST && (
              <Button look="link" css={{ alignSelf: 'flex-start' }} onClick={() => setShowsAll(!showsAll)}>
                {t(showsAll ? 'fewer' : 'more')}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
