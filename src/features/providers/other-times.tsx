import { useEffectEvent, useLayoutEffect } from 'react';
import { useLocation } from 'wouter';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { paths } from '../../contract/paths';
import { useHost } from '../../runtime/context';

/** Leads to the calendar of one provider. */
export function OtherTimes({ id }: { readonly id: string }) {
  const [, navigate] = useLocation();
  const { code } = useHost();
  const { providerId, choose } = useSelection();

  const open = useEffectEvent(() => {
    if (providerId !== id) choose({ providerId: id, start: undefined });
    navigate(`${paths.business(code)}/time`, { replace: true });
  });
  useLayoutEffect(() => open(), []);
  return null;
}
