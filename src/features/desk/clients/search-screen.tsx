import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { findClients } from '../../../contract/desk/clients';
import { deskPaths } from '../../../contract/desk/paths';
import { may } from '../../../domain/permissions';
import { useScope } from '../../../runtime/scope';
import { useQuery } from '../../../runtime/use-query';
import { Avatar } from '../../../ui/avatar';
import { Button } from '../../../ui/button';
import { CardButton } from '../../../ui/choice';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { Spoken } from '../../../ui/spoken';
import { useSettled } from '../../../ui/use-settled';
import { useDesk } from '../context';
import { SearchBox } from '../search-box';
import { useText } from '../text';
import { AddClientDialog } from './add-client-dialog';
import { FoundBookings } from './found-bookings';

/** For coming back to. It is not in the address, where names would stay in a shared computer's history. */
const lastSearches = new WeakMap<object, string>();

/** Finds clients and bookings or, with `toBook`, the client that a new booking is for. */
export function SearchScreen({ toBook }: { readonly toBook?: boolean }) {
  const t = useText();
  const { staff } = useDesk();
  const [, navigate] = useLocation();
  const scope = useScope();
  const [typed, setTyped] = useState((!toBook && lastSearches.get(scope)) || '');
  useEffect(() => void lastSearches.set(scope, typed), [scope, typed]);
  const search = useSettled(typed).trim();
  const found = useQuery(findClients, search ? { search } : null, { keepPreviousData: true });
  const remark = found.data?.hasMore ? 'search.more' : found.data?.clients.length === 0 && 'search.noClients';
  const [adding, setAdding] = useState(false);
  const open = (id: string) => navigate(toBook ? deskPaths.bookFor(id) : deskPaths.client(id));

  return (
    <Screen name="search" title={t(toBook ? 'book.title' : 'search.title')} lead={toBook && t('book.who')}>
      <Row wraps css={{ alignItems: 'flex-end', '> div': { flex: '0 1 480px' } }}>
        <SearchBox
          label={t(toBook ? 'search.clientLabel' : 'search.label')}
          value={typed}
          onType={setTyped}
        />
        {may(staff, 'bookings.change') && <Button onClick={() => setAdding(true)}>{t('client.add')}</Button>}
      </Row>
      {search && (
        <Section title={t('search.clients')}>
          <Loaded query={found} heights={[66]}>
            {({ clients }) =>
              clients.map(({ id, name, email, phone }) => (
                <CardButton key={id} type="button" pickable onClick={() => open(id)}>
                  <Avatar name={name} size={40} />
                  <Stack as="span" gap={0}>
                    <Text as="span" strong>
                      {name}
                    </Text>
                    <Hint as="span">{[email, phone].filter(Boolean).join(' · ')}</Hint>
                  </Stack>
                </CardButton>
              ))
            }
          </Loaded>
        </Section>
      )}
      <Spoken>{search && remark && <Hint>{t(remark)}</Hint>}</Spoken>
      {search && !toBook && <FoundBookings key={search} search={search} />}
      {adding && <AddClientDialog sought={typed.trim()} onAdded={open} onClose={() => setAdding(false)} />}
    </Screen>
  );
}
