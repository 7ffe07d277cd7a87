import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useErrorText } from '../../runtime/error-text';
import { paths } from '../../runtime/paths';
import { useShellText } from '../../runtime/shell-text';
import type { Query } from '../../runtime/use-query';
import { AlertScreen } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { ScreenSkeleton, Skeleton } from '../../ui/skeleton';

interface LoadedProps<Data> {
  readonly query: Query<Data>;
  /** Of the skeleton's blocks. */
  readonly heights: readonly number[];
  /** The data is for a whole screen, not for a part of one. */
  readonly screen?: boolean;
  children(data: Data): ReactNode;
}

/** Shows a query's data; until then a skeleton, or what went wrong and a way on. */
export function Loaded<Data>({ query, heights, screen, children }: LoadedProps<Data>) {
  const t = useShellText();
  const errorText = useErrorText();
  const [, navigate] = useLocation();
  const { data, error, retry } = query;

  if (data !== undefined) return children(data);
  if (!error) return screen ? <ScreenSkeleton heights={heights} /> : <Skeleton heights={heights} />;
  if (!screen) return <QueryFailure query={query} />;
  if (error === 'request.notFound') {
    const home = () => navigate(paths.home);
    return (
      <AlertScreen title={t('notFound.title')} text={t('notFound.text')} action={t('home')} onAction={home} />
    );
  }
  return <AlertScreen title={t('loadFailed')} text={errorText(error)} action={t('retry')} onAction={retry} />;
}

export function QueryFailure({ query }: { readonly query: Pick<Query<unknown>, 'error' | 'retry'> }) {
  const t = useShellText();
  const errorText = useErrorText();
  if (!query.error) return null;
  return (
    <Notice
      tone="danger"
      action={
        <Button look="link" onClick={query.retry}>
          {t('retry')}
        </Button>
      }
    >
      {errorText(query.error)}
    </Notice>
  );
}
