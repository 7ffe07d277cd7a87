import { type ReactNode, useEffect } from 'react';
import { Route, Switch } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useStore } from 'zustand';
import { styled } from '../../../styles/stitches';
import { Loaded } from '../../blocks/query/loaded';
import { deskPaths } from '../../contract/desk/paths';
import { getDeskSession } from '../../contract/desk/sign-in';
import { openWidget } from '../../contract/widget';
import { DeskContext } from '../../features/desk/context';
import { preferences } from '../../features/desk/preferences';
import { IdleWatch } from '../../features/desk/sign-in/idle-watch';
import { InvitationScreen } from '../../features/desk/sign-in/invitation-screen';
import { RecoveryScreen } from '../../features/desk/sign-in/recovery-screen';
import { SignInScreen } from '../../features/desk/sign-in/sign-in-screen';
import { useSignOut } from '../../features/desk/sign-in/use-sign-out';
import { useClientId, useHost, WidgetContext } from '../../runtime/context';
import { lazyPart } from '../../runtime/lazy-part';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { OwnPage } from '../frame/own-page';
import { PageRouter } from '../frame/page-router';
import { DeskFrame } from './desk-frame';
import { DeskLanguage } from './desk-header';
import { DeskRoutes } from './desk-routes';

const Door = styled('div', { width: '100%', maxWidth: 520, margin: '$6 auto auto' });

const loadingHeights = [88, 44, 320];

const FirstBusiness = lazyPart(
  async () => (await import('../../features/desk/setup/first-business')).FirstBusiness,
);

function BeforeBusiness({ secondsLeft }: { readonly secondsLeft: number }) {
  const shell = useShellText();
  const signOut = useSignOut();
  return (
    <>
      <Row gap={0} css={{ justifyContent: 'flex-end', padding: '$2' }}>
        <DeskLanguage />
        <Button look="quiet" onClick={signOut}>
          {shell('logout')}
        </Button>
      </Row>
      <FirstBusiness />
      <IdleWatch secondsLeft={secondsLeft} />
    </>
  );
}

/** Settles on one of the businesses where the member of staff works, and shows its desk. */
function SignedIn() {
  const { code } = useHost();
  const session = useQuery(getDeskSession, {}, { refreshInterval: 30_000 });
  const { businesses = [] } = session.data ?? {};
  const business = businesses.find((each) => each.code === code);
  const chosen = business ?? businesses[0];
  const widget = useQuery(openWidget, business ? { code } : null);

  useEffect(() => {
    if (chosen) preferences.setState({ code: chosen.code, color: chosen.color });
  }, [chosen]);

  return (
    <Loaded query={session} screen heights={loadingHeights}>
      {(desk) =>
        desk.businesses.length === 0 && desk.staff.overseesAll ? (
          <BeforeBusiness secondsLeft={desk.secondsLeft} />
        ) : (
          <Loaded query={widget} screen heights={loadingHeights}>
            {(opened) =>
              business && (
                <WidgetContext value={opened}>
                  <DeskContext value={{ ...desk, business }}>
                    <DeskFrame>
                      <DeskRoutes />
                    </DeskFrame>
                    <IdleWatch secondsLeft={desk.secondsLeft} />
                  </DeskContext>
                </WidgetContext>
              )
            }
          </Loaded>
        )
      }
    </Loaded>
  );
}

function Doorway({ children }: { readonly children: ReactNode }) {
  return (
    <>
      <Row css={{ justifyContent: 'flex-end', padding: '$2' }}>
        <DeskLanguage />
      </Row>
      <Door>{children}</Door>
    </>
  );
}

function Pages() {
  const signedIn = !!useClientId();
  const token = useLocationProperty(() => location.hash.slice(1));
  return (
    <Switch>
      <Route path={deskPaths.invitation}>
        <Doorway>
          <InvitationScreen key={token} invitation={token || '-'} />
        </Doorway>
      </Route>
      {token && (
        <Route path={deskPaths.day}>
          <Doorway>
            <InvitationScreen key={token} invitation={token} isFirst />
          </Doorway>
        </Route>
      )}
      {signedIn && (
        <Route path={deskPaths.recoveryCodes}>
          <Doorway>
            <RecoveryScreen />
          </Doorway>
        </Route>
      )}
      <Route>
        {signedIn ? (
          <SignedIn />
        ) : (
          <Doorway>
            <SignInScreen />
          </Doorway>
        )}
      </Route>
    </Switch>
  );
}

/** The staff's side. It borrows the elements' runtime, with the member of staff in the client's place. */
export function DeskApp({ element }: { readonly element: HTMLElement }) {
  const { code = '', color, language } = useStore(preferences);
  return (
    <OwnPage element={element} api="" code={code} color={color} language={language}>
      <PageRouter>
        <Pages />
      </PageRouter>
    </OwnPage>
  );
}
