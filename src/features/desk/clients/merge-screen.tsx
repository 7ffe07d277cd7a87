import { useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { getDeskBooking, searchBookings } from '../../../contract/desk/bookings';
import { getCalendar } from '../../../contract/desk/calendar';
import { listClientNotes } from '../../../contract/desk/client-notes';
import { getDeskProfile } from '../../../contract/desk/client-records';
import { mergeClients, previewMerge } from '../../../contract/desk/client-removal';
import type { DeskClient } from '../../../contract/desk/clients';
import { countClients, findClients, getDeskClient, listClients } from '../../../contract/desk/clients';
import { countsIn } from '../../../contract/desk/erasure-parts';
import { deskPaths } from '../../../contract/desk/paths';
import { useGoBack } from '../../../runtime/use-go-back';
import { discard, refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Badge } from '../../../ui/badge';
import { CardButton, Choice } from '../../../ui/choice';
import { CheckField, FieldGroup } from '../../../ui/field';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { Spoken } from '../../../ui/spoken';
import { useSettled } from '../../../ui/use-settled';
import { SearchBox } from '../search-box';
import { useText } from '../text';
import { useStatusName } from './account-status';
import { LoadedClient } from './loaded-client';
import { Obstacles, OutOfReach, Parts } from './removal-lists';
import { useClientText } from './text';

type Contact = Pick<DeskClient, 'id' | 'name' | 'email' | 'phone'>;

function Who({ client: { name, email, phone } }: { readonly client: Contact }) {
  return (
    <Stack as="span" gap={0} css={{ overflowWrap: 'anywhere' }}>
      <Text as="span" strong>
        {name}
      </Text>
      <Hint as="span">{[email, phone].filter(Boolean).join(' · ')}</Hint>
    </Stack>
  );
}

export function MergeScreen({ id }: { readonly id: string }) {
  const [other, setOther] = useState<Contact>();
  return (
    <LoadedClient id={id} once heights={[56, 44, 160]}>
      {(client) =>
        other ? (
          <Review client={client} other={other} onBack={() => setOther(undefined)} />
        ) : (
          <FindOther client={client} onPick={setOther} />
        )
      }
    </LoadedClient>
  );
}

function FindOther({ client, onPick }: { readonly client: DeskClient; onPick(other: Contact): void }) {
  const t = useClientText();
  const desk = useText();
  const goBack = useGoBack();
  const [typed, setTyped] = useState(client.lastName);
  const search = useSettled(typed).trim();
  const found = useQuery(findClients, search ? { search } : null, { keepPreviousData: true });
  const others = found.data?.clients.filter(({ id }) => id !== client.id) ?? [];
  const remark = found.data?.hasMore
    ? 'search.more'
    : found.data && others.length === 0 && 'search.noClients';
  return (
    <Screen
      name="merge"
      prose
      title={t('merge.title')}
      lead={t('merge.find', { name: client.name })}
      onBack={() => goBack(deskPaths.client(client.id))}
    >
      <SearchBox label={desk('search.clientLabel')} value={typed} onType={setTyped} />
      {search && (
        <Loaded query={found} heights={[66]}>
          {() =>
            others.length > 0 && (
              <Stack gap={2}>
                {others.map((each) => (
                  <CardButton key={each.id} type="button" pickable onClick={() => onPick(each)}>
                    <Who client={each} />
                  </CardButton>
                ))}
              </Stack>
            )
          }
        </Loaded>
      )}
      <Spoken>{search && remark && <Hint>{desk(remark)}</Hint>}</Spoken>
    </Screen>
  );
}

function Review({
  client,
  other,
  onBack,
}: {
  readonly client: Contact;
  readonly other: Contact;
  onBack(): void;
}) {
  const t = useClientText();
  const status = useStatusName();
  const send = useSend();
  const [, navigate] = useLocation();
  const [keptId, keep] = useState(client.id);
  const pair = { keptId, duplicateId: keptId === client.id ? other.id : client.id };
  const preview = useQuery(previewMerge, pair, { once: true });
  const { formFor, field } = useSubmit({ isSure: t('merge.sure') });
  const isClear = preview.data?.obstacles.length === 0;

  async function merge({ isSure }: Record<string, unknown>) {
    if (!isSure) throw new Objection({ field: 'isSure', message: t('tick') });
    await send(mergeClients, pair).catch((error) => {
      preview.retry();
      throw error;
    });
    void discard(
      getDeskProfile,
      listClientNotes,
      searchBookings,
      listClients,
      countClients,
      findClients,
      getCalendar,
      getDeskBooking,
    );
    navigate(`${deskPaths.client(keptId)}?merged`, { replace: true });
    await refresh(getDeskClient);
  }

  return (
    <Screen
      name="merge-review"
      prose
      title={t('merge.title')}
      action={isClear && t('merge.action')}
      onBack={onBack}
      {...formFor(merge)}
    >
      <FieldGroup name="kept" label={t('merge.keep')} hint={t('merge.keepHint')}>
        {[client, other].map((each) => (
          <Choice key={each.id} name="kept" checked={each.id === keptId} onChange={() => keep(each.id)}>
            <Who client={each} />
          </Choice>
        ))}
      </FieldGroup>
      {preview.error === 'desk.clientElsewhere' ? (
        <OutOfReach />
      ) : (
        <Loaded query={preview} heights={[120]}>
          {({ result, moved, closedEmail, obstacles }) => (
            <>
              <Obstacles obstacles={obstacles} />
              <Section title={t('merge.result')}>
                <Row spread wraps>
                  <Who client={result} />
                  <Badge tone={result.status === 'inactive' ? 'danger' : 'plain'}>
                    {status(result.status)}
                  </Badge>
                </Row>
                <Parts title={t('merge.moved')} parts={countsIn(moved)} />
                <Hint>{t('merge.rules')}</Hint>
                {closedEmail && <Notice>{t('merge.closed', { email: closedEmail })}</Notice>}
              </Section>
              {isClear && <CheckField {...field('isSure')} />}
            </>
          )}
        </Loaded>
      )}
    </Screen>
  );
}
