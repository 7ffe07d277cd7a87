import { type ReactNode, useEffect, useRef } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { useShopText } from '../../../blocks/shop/text';
import { paths } from '../../../contract/paths';
import type { Shop } from '../../../contract/shop';
import { getShop } from '../../../contract/shop';
import { shopPaths } from '../../../contract/shop-paths';
import { GiftCheckout, PackageCheckout, PlanCheckout } from '../../../features/shop/checkouts';
import { GiftScreen } from '../../../features/shop/gift-screen';
import { PurchaseScreen } from '../../../features/shop/purchase-screen';
import { ShopScreen } from '../../../features/shop/shop-screen';
import { useHost } from '../../../runtime/context';
import { changeEntries } from '../../../runtime/store';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { ForClients } from './sign-in-routes';

/** An element that keeps its route in memory would otherwise be back at the shop's door after a reload. */
function useResumedPath(): string | undefined {
  const { standalone, trail, store } = useHost();
  const [path] = useLocation();
  const remembers = !standalone && !trail;
  const resumed = useRef(
    remembers && path === paths.shop ? store.getState().entries.typed?.shopPath : undefined,
  );

  useEffect(() => {
    if (!remembers) return;
    const keep = (shopPath: string) =>
      changeEntries(store, { typed: { ...store.getState().entries.typed, shopPath } });
    resumed.current = undefined;
    keep(path);
    // Leaving clears it, and a reload does not.
    return () => keep('');
  }, [remembers, store, path]);

  return resumed.current !== path && resumed.current?.startsWith(paths.shop) ? resumed.current : undefined;
}

export function ShopRoutes() {
  const t = useShopText();
  const goBack = useGoBack();
  const query = useQuery(getShop, {});
  const resumed = useResumedPath();
  if (resumed) return <Redirect to={resumed} replace />;

  const withShop = (screen: (shop: Shop) => ReactNode) => (
    <Loaded query={query} screen heights={[56, 200, 140]}>
      {screen}
    </Loaded>
  );
  const signedIn = (back: string, screen: ReactNode) => (
    <ForClients lead={t('signIn')} onBack={() => goBack(back)}>
      {screen}
    </ForClients>
  );

  return (
    <Switch>
      <Route path={paths.shop} component={ShopScreen} />
      <Route path={shopPaths.gift}>
        {withShop((shop) => (
          <GiftScreen shop={shop} />
        ))}
      </Route>
      <Route path={shopPaths.payForGift}>
        {signedIn(
          shopPaths.gift,
          withShop((shop) => <GiftCheckout shop={shop} />),
        )}
      </Route>
      <Route<{ id: string }> path={shopPaths.package(':id')}>
        {({ id }) =>
          signedIn(
            paths.shop,
            withShop((shop) => <PackageCheckout key={id} shop={shop} id={id} />),
          )
        }
      </Route>
      <Route<{ id: string }> path={shopPaths.plan(':id')}>
        {({ id }) => signedIn(paths.shop, <PlanCheckout key={id} id={id} />)}
      </Route>
      <Route<{ id: string }> path={shopPaths.purchase(':id')}>
        {({ id }) => (
          <ForClients>
            <PurchaseScreen key={id} id={id} />
          </ForClients>
        )}
      </Route>
      <Route>
        <Redirect to={paths.shop} replace />
      </Route>
    </Switch>
  );
}
