import { useEffect, useState } from 'react';
import { getHostedSignIn } from '../../../contract/hosted-sign-in';
import { useHost } from '../../../runtime/context';
import { readStored, writeStored } from '../../../runtime/storage';
import { useQuery } from '../../../runtime/use-query';

/** What this page may offer. The last answer stands in for the next, so that only a first visit sees the screen shift. */
export function useOffer() {
  const { api, code, page } = useHost();
  const key = `:hosted-offer:${api}:${code}`;
  const [remembered] = useState(() => readStored('localStorage', key, getHostedSignIn.output));
  const { data } = useQuery(getHostedSignIn, { pageOrigin: page.address().origin });

  useEffect(() => {
    if (data)
      writeStored('localStorage', key, data.way === 'none' ? null : { ...data, canChangePassword: false });
  }, [key, data]);

  return data ?? remembered;
}
