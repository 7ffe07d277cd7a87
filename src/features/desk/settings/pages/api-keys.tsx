import { Suspense, useState } from 'react';
import { Loaded } from '../../../../blocks/query/loaded';
import { type ApiKey, listKeys } from '../../../../contract/desk/api-keys';
import { useShellText } from '../../../../runtime/shell-text';
import { useQuery } from '../../../../runtime/use-query';
import { Badge } from '../../../../ui/badge';
import { Button } from '../../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { Screen } from '../../../../ui/screen';
import { Section } from '../../../../ui/section';
import { useClinicTime, useDesk } from '../../context';
import { AddKeyDialog, type MadeKey, MadeKeyDialog, RemoveKeyDialog } from '../api/key-dialogs';
import { useApiText } from '../api/text';
import { AddButton } from '../kit/groups';
import { RowList } from '../kit/row-list';
import { useStaffText } from '../staff/text';
import { useText } from '../text';

type Open = { act: 'add' } | { act: 'remove'; apiKey: ApiKey } | ({ act: 'show' } & MadeKey);

function KeyRow({ apiKey, onRemove }: { readonly apiKey: ApiKey; onRemove(): void }) {
  const t = useApiText();
  const staffText = useStaffText();
  const shell = useShellText();
  const time = useClinicTime();
  const { businesses } = useDesk();
  const { name, role, ending, madeBy, createdAt, usedAt, isInReach } = apiKey;
  const places = businesses.filter(({ code }) => apiKey.businesses?.includes(code)).map((each) => each.name);
  const where = apiKey.businesses ? places.join(', ') : staffText('everywhere');
  const date = time(createdAt, 'date');
  return (
    <Stack as="li" gap={1}>
      <Row gap={2} wraps>
        <Text strong>{name}</Text>
        <Badge tone="plain">{staffText(`role.${role}`)}</Badge>
      </Row>
      <Hint>
        {[
          t('keys.ending', { ending }),
          businesses.length > 1 && where,
          madeBy ? t('keys.madeBy', { date, name: madeBy }) : t('keys.made', { date }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Hint>
      <Hint>
        {usedAt
          ? t('keys.used', { date: time(usedAt, 'date'), time: time(usedAt, 'zonedTime') })
          : t('keys.unused')}
      </Hint>
      {isInReach ? (
        <Row>
          <Button look="link" aria-label={`${shell('remove')} (${name})`} onClick={onRemove}>
            {shell('remove')}
          </Button>
        </Row>
      ) : (
        <Hint>{t('keys.outOfReach')}</Hint>
      )}
    </Stack>
  );
}

export function ApiKeysPage() {
  const t = useApiText();
  const [open, setOpen] = useState<Open>();
  const onClose = () => setOpen(undefined);
  return (
    <Screen name="settings" prose title={useText()('pages.api-keys')}>
      <Section title={t('keys.list')}>
        <Hint>{t('keys.hint')}</Hint>
        <Loaded query={useQuery(listKeys, {})} heights={[104, 44]}>
          {({ keys, worksEverywhere }) => (
            <>
              {keys.length > 0 && (
                <RowList as="ul">
                  {keys.map((apiKey) => (
                    <KeyRow
                      key={apiKey.id}
                      apiKey={apiKey}
                      onRemove={() => setOpen({ act: 'remove', apiKey })}
                    />
                  ))}
                </RowList>
              )}
              <AddButton onClick={() => setOpen({ act: 'add' })}>{t('keys.add')}</AddButton>
              <Suspense>
                {open?.act === 'add' && (
                  <AddKeyDialog
                    worksEverywhere={worksEverywhere}
                    onMade={(made) => setOpen({ act: 'show', ...made })}
                    onClose={onClose}
                  />
                )}
              </Suspense>
            </>
          )}
        </Loaded>
        {open?.act === 'remove' && <RemoveKeyDialog apiKey={open.apiKey} onClose={onClose} />}
        <Suspense>{open?.act === 'show' && <MadeKeyDialog {...open} onClose={onClose} />}</Suspense>
      </Section>
    </Screen>
  );
}
