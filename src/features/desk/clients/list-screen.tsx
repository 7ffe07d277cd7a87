import { useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { hairline, medium, styled } from '../../../../styles/stitches';
import { Loaded } from '../../../blocks/query/loaded';
import { Pager } from '../../../blocks/query/pager';
import { countClients, listClients } from '../../../contract/desk/clients';
import { deskPaths } from '../../../contract/desk/paths';
import { may } from '../../../domain/permissions';
import { useScope } from '../../../runtime/scope';
import { useQuery } from '../../../runtime/use-query';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Hint, Row } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Spoken } from '../../../ui/spoken';
import { useSettled } from '../../../ui/use-settled';
import { useDesk } from '../context';
import { SearchBox } from '../search-box';
import { useText } from '../text';
import { useStatusName } from './account-status';
import { AddClientDialog } from './add-client-dialog';
import { useClientText } from './text';

const Line = styled('li', {
  position: 'relative',
  display: 'grid',
  gap: '0 $4',
  alignItems: 'center',
  padding: '$3 $2',
  borderBottom: hairline,
  overflowWrap: 'anywhere',
  '&:hover': { background: '$wash' },
  // The whole line opens the client.
  a: { fontWeight: 500, textDecoration: 'none', '&::after': { content: '', position: 'absolute', inset: 0 } },
  [medium]: { gridTemplateColumns: '2fr 2fr 1fr' },
});

/** For coming back to. It is not in the address, where names would stay in a shared computer's history. */
const lastViews = new WeakMap<object, { typed: string; page: number }>();

export function ClientListScreen() {
  const t = useClientText();
  const desk = useText();
  const status = useStatusName();
  const scope = useScope();
  const { staff } = useDesk();
  const [, navigate] = useLocation();
  const [view, setView] = useState(lastViews.get(scope) ?? { typed: '', page: 1 });
  useEffect(() => void lastViews.set(scope, view), [scope, view]);
  const [adding, setAdding] = useState(false);
  const { typed, page } = view;
  const search = useSettled(typed).trim();
  const query = useQuery(listClients, { search, page }, { keepPreviousData: true });
  // Asked apart, so that no page waits for it.
  const everyone = useQuery(countClients, !search && query.data?.hasMore ? {} : null).data?.total;

  return (
    <Screen name="clients" title={desk('clients.title')}>
      <Row wraps css={{ alignItems: 'flex-end', '> div': { flex: '0 1 480px' } }}>
        <SearchBox
          label={desk('search.clientLabel')}
          value={typed}
          onType={(text) => setView({ typed: text, page: 1 })}
        />
        {may(staff, 'bookings.change') && (
          <Button onClick={() => setAdding(true)}>{desk('client.add')}</Button>
        )}
      </Row>
      <Loaded query={query} heights={[44, 44, 44]}>
        {({ clients, total, hasMore, pageSize }) => (
          <>
            {total > 0 && (
              <ul>
                {clients.map((client) => (
                  <Line key={client.id}>
                    <Row gap={2}>
                      <Link href={deskPaths.client(client.id)}>{client.name}</Link>
                      {client.status !== 'active' && (
                        <Badge tone={client.status === 'inactive' ? 'danger' : 'plain'}>
                          {status(client.status)}
                        </Badge>
                      )}
                    </Row>
                    <Hint>{client.email || t('email.none')}</Hint>
                    <Hint>{client.phone}</Hint>
                  </Line>
                ))}
              </ul>
            )}
            <Pager
              page={page}
              size={pageSize}
              total={everyone ?? total}
              hasMore={hasMore && everyone === undefined}
              onPage={(next) => setView({ typed, page: next })}
            />
          </>
        )}
      </Loaded>
      <Spoken>
        {query.data?.total === 0 && <Hint>{search ? desk('search.noClients') : t('none')}</Hint>}
      </Spoken>
      {adding && (
        <AddClientDialog
          sought={typed.trim()}
          onAdded={(id) => navigate(deskPaths.client(id))}
          onClose={() => setAdding(false)}
        />
      )}
    </Screen>
  );
}
