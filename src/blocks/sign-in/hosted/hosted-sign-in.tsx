import { hairline, styled } from '../../../../styles/stitches';
import { Hint } from '../../../ui/layout';
import { ProviderButton } from './provider-button';
import { useText } from './text';
import { useOffer } from './use-offer';

const Divider = styled(Hint, {
  display: 'flex',
  alignItems: 'center',
  gap: '$3',
  '&::before, &::after': { content: '""', flex: 1, borderTop: hairline },
});

/** The way in through the identity provider or the business's login page, where there is one. */
export function HostedSignIn({ isNew }: { readonly isNew: boolean }) {
  const t = useText();
  const offer = useOffer();
  if (!offer || offer.way === 'none') return null;

  const purpose = isNew ? 'signUp' : 'signIn';
  const leaves = offer.way === 'ownPage';
  return (
    <>
      <ProviderButton
        {...{ purpose, leaves }}
        label={t(leaves ? 'ownPage' : purpose, { name: offer.name })}
      />
      <Divider>{t('or')}</Divider>
    </>
  );
}
