import { useLocation, useSearch } from 'wouter';
import { useStore } from 'zustand';
import { useHost, useSession } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { signOut } from '../../runtime/sign-out';
import { FormDialog } from '../../ui/form-dialog';
import { Text } from '../../ui/layout';
import { loginThen } from './login-path';
import { useText } from './text';

export function LapseDialog() {
  const t = useText();
  const shell = useShellText();
  const host = useHost();
  const session = useSession();
  const [path, navigate] = useLocation();
  const search = useSearch();
  const cause = useStore(session, ({ wasRevoked }) => (wasRevoked ? 'revoked' : 'expired'));

  function logIn() {
    session.setState({ isLapseKnown: true });
    if (session.getState().askers === 0) navigate(loginThen(`${path}?${search}`));
  }

  return (
    <FormDialog
      title={t(`${cause}.title`)}
      action={t('logInAgain')}
      dismiss={shell('logout')}
      onSubmit={logIn}
      onClose={logIn}
      onDismiss={() => signOut(host)}
    >
      <Text>{t(`${cause}.text`)}</Text>
    </FormDialog>
  );
}
