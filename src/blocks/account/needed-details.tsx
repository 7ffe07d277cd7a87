import type { completeAccount, getAccountNeeds } from '../../contract/account-details';
import type { InputOf, OutputOf } from '../../contract/call';
import { useHost } from '../../runtime/context';
import { useScope } from '../../runtime/scope';
import { Section } from '../../ui/section';
import { AddressFields } from '../address/address-fields';
import { useAddressLabels } from '../address/use-address-labels';
import { DateBoxes, readDateBoxes } from '../submit/date-boxes';
import { IdentityChoice, useIdentityLabels } from './identity-fields';
import { useText } from './text';

export type Needs = OutputOf<typeof getAccountNeeds>;

export const needsAny = (needs: Needs) => Object.values(needs).includes(true);

export const useNeededLabels = () => ({
  birthDate: useText()('birthDate'),
  ...useAddressLabels(),
  ...useIdentityLabels(),
});

/** What `NeededDetails` holds, as yet unchecked. */
export const typedDetails = (
  needs: Needs,
  values: Record<string, unknown>,
): Record<keyof InputOf<typeof completeAccount>, unknown> => ({
  birthDate: needs.birthDate ? readDateBoxes(values, 'birthDate') : undefined,
  address: needs.address ? values : undefined,
  ssn: values.ssn,
  driversLicense: values.driversLicense,
});

/** The fields for whatever a business asks beyond a name and a phone number. */
export function NeededDetails({ needs }: { readonly needs: Needs }) {
  const t = useText();
  const { prefill } = useHost();
  const { toast } = useScope();
  return (
    <>
      {needs.birthDate && <DateBoxes name="birthDate" label={t('birthDate')} ownBirthDate />}
      {needs.address && (
        <Section title={t('address')}>
          <AddressFields address={prefill.address} onLocationFailure={() => toast(t('noLocation'))} />
        </Section>
      )}
      {needs.identity && (
        <Section title={t('identity')}>
          <IdentityChoice hint={t('identityHint')} />
        </Section>
      )}
    </>
  );
}
