import { ProviderButton } from './provider-button';
import { useText } from './text';
import { useOffer } from './use-offer';

/** For a client who signs in through a provider that has a policy for changing passwords. */
export function HostedPasswordChange() {
  const t = useText();
  const offer = useOffer();
  if (!offer?.canChangePassword) return null;
  return <ProviderButton purpose="changePassword" label={t('changePassword', { name: offer.name })} />;
}
