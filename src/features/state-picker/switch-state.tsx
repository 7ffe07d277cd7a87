import { useEffect } from 'react';
import { Loaded } from '../../blocks/query/loaded';
import { paths } from '../../contract/paths';
import type { ChildBusiness } from '../../contract/widget';
import { openWidget } from '../../contract/widget';
import { carryAffiliate } from '../../runtime/affiliate';
import { useHost, useWidgetStore } from '../../runtime/context';
import { storeFor } from '../../runtime/store';
import { useQuery } from '../../runtime/use-query';
import { StateGrid } from './state-grid';

interface SwitchStateProps {
  readonly parentCode: string;
  /** Leaves the picker for the business that the element shows now. */
  readonly onStay?: (() => void) | undefined;
}

/** The state picker inside the client app. An embedded element becomes the chosen business, in place. */
export function SwitchState({ parentCode, onStay }: SwitchStateProps) {
  const { api, code, element, page, standalone } = useHost();
  const store = useWidgetStore();
  const parent = useQuery(openWidget, { code: parentCode });

  // On our own pages, a reload here opens the organization's picker, which has another store.
  useEffect(() => {
    const { affiliateId, promoCode } = store.getState();
    if (standalone && affiliateId) storeFor(api, parentCode).setState({ affiliateId, promoCode });
  }, [store, standalone, api, parentCode]);

  async function switchTo(child: ChildBusiness) {
    if (child.code === code) return onStay?.();
    const url = api + paths.business(child.code);
    if (!(await page.selectState({ code: child.code, state: child.state.abbreviation, url }))) return;

    const { language, languageOver, affiliateId, promoCode, offerUnseen } = store.getState();
    const next = storeFor(api, child.code);
    next.setState({
      ...(affiliateId && { affiliateId, promoCode, offerUnseen }),
      ...(language && { language, languageOver }),
    });
    carryAffiliate(next, parentCode);
    if (standalone) return page.leave(url);
    // These name things in the catalog that is being left.
    for (const attribute of ['service-id', 'facility-id']) element.removeAttribute(attribute);
    element.setAttribute('code', child.code);
  }

  return (
    <Loaded query={parent} screen heights={[56, 44, 76, 76, 76]}>
      {({ children }) => <StateGrid businesses={children} onBack={onStay} onContinue={switchTo} />}
    </Loaded>
  );
}
