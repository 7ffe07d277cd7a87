import type { ReactNode } from 'react';
import { completeAccount, getAccountNeeds } from '../../contract/account-details';
import type { Service } from '../../contract/widget';
import { useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Screen } from '../../ui/screen';
import { Loaded } from '../query/loaded';
import { readForm, useSubmit } from '../submit/use-submit';
import { NeededDetails, type Needs, needsAny, typedDetails, useNeededLabels } from './needed-details';
import { useText } from './text';

interface GateProps {
  readonly services?: readonly Service[];
  readonly onBack: (() => void) | undefined;
  readonly children: ReactNode;
}

/** What the business has yet to ask for these services. Null where it never asks anything. */
export function useAccountNeeds(services: readonly Service[]) {
  const serviceIds = services.filter(({ identityCheck }) => identityCheck).map(({ id }) => id);
  const mayAsk = useWidget().asksDetails || serviceIds.length > 0;
  const query = useQuery(getAccountNeeds, mayAsk ? { serviceIds } : null);
  return mayAsk ? query : null;
}

/** Shows its screen once the client has given all that the business asks before booking. */
export function WithAccountDetails({ services = [], onBack, children }: GateProps) {
  const query = useAccountNeeds(services);
  if (!query) return children;
  return (
    <Loaded query={query} screen heights={[56, 92, 140]}>
      {(needs) => (needsAny(needs) ? <DetailsStep needs={needs} onBack={onBack} /> : children)}
    </Loaded>
  );
}

function DetailsStep({ needs, onBack }: Pick<GateProps, 'onBack'> & { readonly needs: Needs }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { business } = useWidget();
  const { formFor } = useSubmit(useNeededLabels());

  async function save(values: Record<string, unknown>) {
    await send(completeAccount, readForm(completeAccount.input, typedDetails(needs, values)));
    await refresh(getAccountNeeds);
  }

  return (
    <Screen
      name="account-details"
      narrow
      title={t('title')}
      lead={t('lead', { business: business.name })}
      action={shell('continue')}
      onBack={onBack}
      {...formFor(save)}
    >
      <NeededDetails needs={needs} />
    </Screen>
  );
}
