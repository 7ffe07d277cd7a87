import { useLocation } from 'wouter';
import { paths } from '../../contract/paths';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import type { Query } from '../../runtime/use-query';
import { AlertScreen } from '../../ui/alert-screen';

/** The address has no token, or the server does not accept it. */
export const isBrokenLink = (token: string, { error }: Pick<Query<unknown>, 'error'>): boolean =>
  !token || error === 'link.invalid' || error === 'request.invalid';

export function BrokenLink() {
  const shell = useShellText();
  const errorText = useErrorText();
  const [, navigate] = useLocation();
  return (
    <AlertScreen
      title={shell('brokenLink.title')}
      text={errorText('link.invalid')}
      action={shell('myAppointments')}
      onAction={() => navigate(paths.appointments)}
    />
  );
}
