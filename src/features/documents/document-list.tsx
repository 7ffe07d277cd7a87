import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { styled } from '../../../styles/stitches';
import { Loaded } from '../../blocks/query/loaded';
import { listDocuments } from '../../contract/documents';
import { paths } from '../../runtime/paths';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Emblem } from '../../ui/alert-screen';
import { Card } from '../../ui/choice';
import { EmptyState } from '../../ui/empty-state';
import { Icon, rightIcon } from '../../ui/icon';
import { Hint, Stack, Text } from '../../ui/layout';
import { noteIcon, pictureIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';
import { useDocumentFacts } from './use-document-facts';

const Opener = styled('button', Card, {
  display: 'flex',
  alignItems: 'center',
  gap: '$3',
  width: '100%',
  padding: '$3 $4',
  textAlign: 'start',
  '> svg': { color: '$muted' },
});

/** `children` follow the list. */
export function DocumentList({ children }: { readonly children: ReactNode }) {
  const t = useText();
  const shell = useShellText();
  const factsOf = useDocumentFacts();
  const [, navigate] = useLocation();

  return (
    <Screen
      name="documents"
      title={shell('documents')}
      lead={t('sharing')}
      action={t('add.action')}
      onSubmit={() => navigate(paths.addDocuments)}
    >
      <Loaded query={useQuery(listDocuments, {})} heights={[74, 74]}>
        {(documents) =>
          documents.length === 0 ? (
            <EmptyState icon={noteIcon} title={t('none.title')} text={t('none.text')} />
          ) : (
            <Stack as="ul" gap={2}>
              {documents.map((each) => (
                <li key={each.id}>
                  <Opener
                    type="button"
                    part="choice"
                    pickable
                    onClick={() => navigate(paths.document(each.id))}
                  >
                    <Emblem plain>
                      <Icon path={each.contentType.startsWith('image/') ? pictureIcon : noteIcon} size={24} />
                    </Emblem>
                    <Stack as="span" gap={0} grow>
                      <Text as="span" strong>
                        {each.name}
                      </Text>
                      <Hint as="span">{factsOf(each)}</Hint>
                    </Stack>
                    <Icon path={rightIcon} />
                  </Opener>
                </li>
              ))}
            </Stack>
          )
        }
      </Loaded>
      {children}
    </Screen>
  );
}
