import type { ReactNode } from 'react';
import { paths } from '../../contract/paths';
import { useHost } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { AlertScreen } from '../../ui/alert-screen';

/** The routes that only say that there is nothing at an address. They work with no business too. */
export const deadEnds = {
  [paths.brokenLink]: 'brokenLink',
  [paths.notFound]: 'notFound',
  [paths.deadEnd]: 'deadEnd',
} as const;

type Kind = (typeof deadEnds)[keyof typeof deadEnds] | 'noCode';

export function DeadEnd({ kind, onHome }: { readonly kind: Kind; readonly onHome?: () => void }): ReactNode {
  const t = useShellText();
  return (
    <AlertScreen
      title={t(`${kind}.title`)}
      text={t(`${kind}.text`)}
      action={onHome && t('home')}
      onAction={onHome}
    />
  );
}

/** Says why a business could not be opened. */
export function OpenFailure({ failure }: { readonly failure: string }) {
  const t = useShellText();
  const { retry, standalone } = useHost();
  if (failure === 'widget.noCode') {
    return <DeadEnd kind={(standalone && deadEnds[location.pathname]) || 'noCode'} />;
  }
  if (failure === 'widget.notFound') return <DeadEnd kind="brokenLink" />;
  const text = t(failure === 'network.unreachable' ? failure : 'network.badReply');
  return <AlertScreen title={t('loadFailed')} text={text} action={t('retry')} onAction={retry} />;
}
