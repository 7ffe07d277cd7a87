import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '../../contract/paths';
import { useErrorText } from '../../runtime/error-text';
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
  // Asked for now, since a failure is no time to download the words for it.
  useErrorText();
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return screen ? <ScreenSkeleton heights={heights} /> : <Skeleton heights={heights} />;
  return screen ? <ScreenFailure query={query} /> : <QueryFailure query={query} />;
}

/** Asking again changes nobody's role. */
const canPass = (error: string) => error !== 'desk.forbidden';

interface FailureProps {
  readonly query: Pick<Query<unknown>, 'error' | 'retry'>;
}

export function ScreenFailure({ query: { error, retry } }: FailureProps) {
  const t = useShellText();
  const errorText = useErrorText();
  const [, navigate] = useLocation();
  if (!error) return null;
  if (error === 'request.notFound') {
    const home = () => navigate(paths.home);
    return (
      <AlertScreen title={t('notFound.title')} text={t('notFound.text')} action={t('home')} onAction={home} />
    );
  }
  const wayOn = canPass(error) && { action: t('retry'), onAction: retry };
  return <AlertScreen title={t('loadFailed')} text={errorText(error)} {...wayOn} />;
}

export function QueryFailure({ query }: FailureProps) {
  const t = useShellText();
  const errorText = useErrorText();
  if (!query.error) return null;
  return (
    <Notice
      tone="danger"
      action={
        canPass(query.error) && (
          <Button look="link" onClick={query.retry}>
            {t('retry')}
          </Button>
        )
      }
    >
      {errorText(query.error)}
    </Notice>
  );
}
