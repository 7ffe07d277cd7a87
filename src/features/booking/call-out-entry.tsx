import { useEffectEvent, useLayoutEffect } from 'react';
import { useLocation } from 'wouter';
import { useText } from '../../blocks/booking-draft/later-text';
import { isAddOn } from '../../blocks/booking-draft/selection';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { paths } from '../../contract/paths';
import { useWidget } from '../../runtime/context';
import { AlertScreen } from '../../ui/alert-screen';

/** A partner's link straight to a call-out, perhaps for one service. It checks that the business offers it. */
export function CallOutEntry({ serviceId }: { readonly serviceId: string | undefined }) {
  const t = useText();
  const [, navigate] = useLocation();
  const { kinds, services } = useWidget();
  const { changeVisit } = useSelection();
  const service = services.find(
    (each) => each.id === serviceId && each.mobilePrice !== null && !isAddOn(each),
  );
  const fault = !kinds.includes('mobile')
    ? 'noCallOuts'
    : serviceId && !service
      ? 'noSuchService'
      : undefined;

  const begin = useEffectEvent(() => {
    changeVisit({
      kind: 'mobile',
      ...(service && { lines: [{ id: service.id, quantity: 1 }], givenServiceId: service.id }),
    });
    navigate(paths.home, { replace: true });
  });
  useLayoutEffect(() => {
    if (!fault) begin();
  }, [fault]);

  if (!fault) return null;
  return (
    <AlertScreen
      title={t(`callOutEntry.${fault}`)}
      action={t('callOutEntry.browse')}
      onAction={() => navigate(paths.home)}
    />
  );
}
