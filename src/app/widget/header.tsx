import { useState } from 'react';
import { useLocation } from 'wouter';
import { hairline, styled, wide } from '../../../styles/stitches';
import { BusinessDetails } from '../../blocks/business/business-details';
import { accountPaths } from '../../contract/account-paths';
import { paths } from '../../contract/paths';
import { useHost, useSignIn, useWidget, useWidgetStore } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { signOut } from '../../runtime/sign-out';
import { clearDraft } from '../../runtime/store';
import { Button, IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { infoIcon } from '../../ui/icon';
import { Row, Stack } from '../../ui/layout';
import { Banner } from '../frame/banner';
import { LanguageSelect } from '../frame/language-select';

const Compact = styled(Row, {
  flex: 'none',
  variants: { besideBar: { true: { [wide]: { display: 'none' } } } },
});

const Bar = styled('nav', {
  display: 'none',
  flexWrap: 'wrap',
  padding: '$1 $2 $1 $5',
  borderBottom: hairline,
  fontSize: '$small',
  select: { marginLeft: 'auto' },
  '[aria-current]': { color: '$link', fontWeight: 600 },
  [wide]: { display: 'flex' },
});

const Menu = styled('nav', Stack, {
  marginInline: '-$3',
  button: { justifyContent: 'flex-start', minHeight: 48 },
  '[aria-current]': { background: '$tint', color: '$link' },
});

type Item = [label: string, press: () => void, current?: boolean];

/** The banner and the navigation, which becomes a menu where there is no room for a bar, or it is `slim`. */
export function Header({ slim }: { readonly slim: boolean }) {
  const t = useShellText();
  const host = useHost();
  const { business, parentCode, provider, hasBenefits, hasShop, hasSupport } = useWidget();
  const { complete: isClient, isAffiliate } = useSignIn() ?? {};
  const signedIn = isClient || isAffiliate;
  const store = useWidgetStore();
  const [path, navigate] = useLocation();
  const [dialog, setDialog] = useState<'menu' | 'about'>();
  const close = () => setDialog(undefined);

  function goHome() {
    // For a returning client, Home starts a new booking.
    if (isClient) clearDraft(store);
    navigate(`${paths.business(host.code)}/kind`);
  }

  const link = (label: string, target: string): Item => [
    label,
    () => navigate(target),
    path.startsWith(target),
  ];
  const inAppointments = path.includes('/my-Appointments');
  const places: (Item | false | null | undefined | '')[] = [
    (isClient || !isAffiliate) && [
      t('home'),
      goHome,
      !inAppointments && path.startsWith(paths.business(host.code)),
    ],
    isClient && [t('myAppointments'), () => navigate(paths.appointments), inAppointments],
    isClient && link(t('documents'), paths.documents),
    hasShop && (isClient || !isAffiliate) && link(t('shop'), paths.shop),
    hasBenefits && (isClient || !isAffiliate) && link(t('memberships'), paths.benefits),
    isAffiliate && !provider && link(t('affiliateDashboard'), accountPaths.affiliateDashboard),
    signedIn && link(t('profile'), accountPaths.profile),
    hasSupport && link(t('help'), accountPaths.support),
    parentCode && link(t('switchState'), paths.statePicker(parentCode)),
  ];
  const account: Item[] = signedIn
    ? [[t('logout'), () => signOut(host)]]
    : [link(t('login'), paths.login), link(t('signUp'), paths.signUp)];

  const buttons = (items: typeof places) =>
    items.map(
      (item) =>
        item && (
          <Button
            key={item[0]}
            look="quiet"
            aria-current={item[2] ? 'page' : undefined}
            onClick={() => {
              close();
              item[1]();
            }}
          >
            {item[0]}
          </Button>
        ),
    );

  return (
    <div part="header">
      <Banner slim={slim} onHome={goHome}>
        <Compact gap={0} besideBar={!slim}>
          <IconButton icon={infoIcon} label={t('about')} onClick={() => setDialog('about')} />
          <IconButton icon="M4 7h16M4 12h16M4 17h16" label={t('menu')} onClick={() => setDialog('menu')} />
        </Compact>
      </Banner>
      {!slim && (
        <Bar aria-label={business.name}>
          {buttons(places)}
          <LanguageSelect />
          {buttons(account)}
        </Bar>
      )}
      {dialog === 'about' && (
        <Dialog title={business.name} onClose={close}>
          <BusinessDetails />
        </Dialog>
      )}
      {dialog === 'menu' && (
        <Dialog title={t('menu')} onClose={close}>
          <Menu gap={0} aria-label={business.name}>
            {buttons([...places, ...account])}
          </Menu>
          <Row
            spread
            css={{ paddingTop: '$3', borderTop: hairline, color: '$muted', select: { color: '$text' } }}
          >
            <span aria-hidden="true">{t('language')}</span>
            <LanguageSelect />
          </Row>
        </Dialog>
      )}
    </div>
  );
}
