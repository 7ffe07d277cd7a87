import type { ComponentProps } from 'react';
import { getProfile, HOME_COUNTRY, type Profile } from '../../contract/profile';
import { useClientId } from '../../runtime/context';
import { useQuery } from '../../runtime/use-query';
import { Skeleton } from '../../ui/skeleton';
import { AddressFields } from './address-fields';

const homeOf = ({ country, line1, line2, apartment, city, state, zip }: Profile) =>
  country === HOME_COUNTRY
    ? { line1, line2: [apartment, line2].filter(Boolean).join(', '), city, state, zip }
    : undefined;

/** Given no address, the fields start from the one in a signed-in client's profile. */
export function OwnAddressFields({ address, onLocationFailure }: ComponentProps<typeof AddressFields>) {
  const isGiven = Object.values(address ?? {}).some((value) => value !== undefined);
  const { data, loading } = useQuery(getProfile, useClientId() && !isGiven ? {} : null, { once: true });
  if (loading) return <Skeleton heights={[44, 69, 69, 69, 69]} />;
  return (
    <AddressFields address={data ? homeOf(data.profile) : address} onLocationFailure={onLocationFailure} />
  );
}
