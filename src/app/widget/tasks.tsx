import { useClientId, useWidget } from '../../runtime/context';
import { Optional } from '../frame/error-boundary';
import { useReady } from '../frame/stage-provider';
import { onDemand } from './later';

/** The signed-in client's action items, on a business's widget. Any screen can do without them. */
export function Tasks() {
  const signedIn = !!useClientId();
  const isBusiness = !useWidget().provider;
  if (!useReady() || !signedIn || !isBusiness) return null;
  return (
    <Optional>
      <onDemand.TaskPanel />
    </Optional>
  );
}
