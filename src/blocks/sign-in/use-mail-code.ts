import { sendPasswordCode } from '../../contract/credentials';
import { sendSignInCode } from '../../contract/sign-in';
import { useLanguage } from '../../runtime/text';
import { useSend } from '../../runtime/use-send';
import { readForm } from '../submit/use-submit';

const calls = { signIn: sendSignInCode, password: sendPasswordCode };

export type CodePurpose = keyof typeof calls;

/** Has a code mailed, and returns the address as the server reads it. */
export function useMailCode() {
  const language = useLanguage();
  const send = useSend();
  return async (typed: unknown, purpose: CodePurpose): Promise<string> => {
    const input = readForm(calls[purpose].input, { email: typed, language });
    await send(calls[purpose], input);
    return input.email;
  };
}
