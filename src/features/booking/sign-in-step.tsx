import { useText } from '../../blocks/booking-draft/later-text';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { SignIn } from '../../blocks/sign-in/sign-in';

/** The flow moves on by itself, since this step is no longer one of its own once the client is signed in. */
export function SignInStep({ onBack }: StepProps) {
  return <SignIn lead={useText()('signInLead')} onBack={onBack} />;
}
