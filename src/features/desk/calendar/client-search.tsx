import { useState } from 'react';
import { QueryFailure } from '../../../blocks/query/loaded';
import { findClients } from '../../../contract/desk/clients';
import { useQuery } from '../../../runtime/use-query';
import { Button } from '../../../ui/button';
import { Stack } from '../../../ui/layout';
import { useSettled } from '../../../ui/use-settled';
import { AddClientDialog } from '../clients/add-client-dialog';
import { useText } from '../text';
import { SearchField } from './search-field';

export function ClientSearch({ onPick }: { onPick(id: string): void }) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const [isAdding, setAdding] = useState(false);
  const search = useSettled(typed).trim();
  const found = useQuery(findClients, search ? { search } : null);
  // Enter must never pick from the matches of what was typed before.
  const clients = search === typed.trim() ? found.data?.clients : undefined;
  return (
    <Stack gap={1} css={{ position: 'relative' }}>
      <SearchField
        name="client"
        label={t('client.title')}
        empty={t('search.noClients')}
        autoFocus
        typed={typed}
        matches={clients?.map(({ id, name, email, phone }) => ({
          id,
          title: name,
          detail: [phone, email].filter(Boolean).join(' · '),
        }))}
        onType={setTyped}
        onPick={onPick}
      />
      <QueryFailure query={found} />
      <Button
        look="link"
        css={{
          '&&': { position: 'absolute', top: 0, right: 0, minHeight: 24, margin: '-2px 0', padding: 0 },
        }}
        onClick={() => setAdding(true)}
      >
        {t('client.add')}
      </Button>
      {isAdding && (
        <AddClientDialog sought={typed.trim()} onAdded={onPick} onClose={() => setAdding(false)} />
      )}
    </Stack>
  );
}
