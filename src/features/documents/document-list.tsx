import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { DocumentRows } from '../../blocks/file/document-rows';
import { Loaded } from '../../blocks/query/loaded';
import { listDocuments } from '../../contract/documents';
import { laterPaths } from '../../contract/later-paths';
import { paths } from '../../contract/paths';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { EmptyState } from '../../ui/empty-state';
import { noteIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';

/** `children` follow the list. */
export function DocumentList({ children }: { readonly children: ReactNode }) {
  const t = useText();
  const shell = useShellText();
  const [, navigate] = useLocation();

  return (
    <Screen
      name="documents"
      title={shell('documents')}
      lead={t('sharing')}
      action={t('add.action')}
      onSubmit={() => navigate(laterPaths.addDocuments)}
    >
      <Loaded query={useQuery(listDocuments, {})} heights={[74, 74]}>
        {(documents) =>
          documents.length === 0 ? (
            <EmptyState icon={noteIcon} title={t('none.title')} text={t('none.text')} />
          ) : (
            <DocumentRows documents={documents} onOpen={(id) => navigate(paths.document(id))} />
          )
        }
      </Loaded>
      {children}
    </Screen>
  );
}
