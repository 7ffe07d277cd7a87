import type { ComponentType } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { hairline, styled, wide } from '../../../../styles/stitches';
import type { SettingsPage } from '../../../contract/desk/paths';
import { deskPaths } from '../../../contract/desk/paths';
import { SelectField } from '../../../ui/field';
import { Hint, Stack } from '../../../ui/layout';
import { gutter } from '../../../ui/screen';
import { useDesk } from '../context';
import { HistoryPage } from './history/history-page';
import { AffiliatesPage } from './pages/affiliates';
import { ApiKeysPage } from './pages/api-keys';
import { BusinessesPage } from './pages/businesses';
import { CheckPage } from './pages/check';
import { ClinicPage } from './pages/clinic';
import { FormsPage } from './pages/forms';
import { ImportPage } from './pages/import';
import { MailPage } from './pages/mail';
import { OffersPage } from './pages/offers';
import { PaymentsPage } from './pages/payments';
import { PlacesPage } from './pages/places';
import { PoliciesPage } from './pages/policies';
import { ProvidersPage } from './pages/providers';
import { ServicesPage } from './pages/services';
import { StaffPage } from './pages/staff';
import { TextsPage } from './pages/texts';
import { VirtualCarePage } from './pages/virtual-care';
import { WebhooksPage } from './pages/webhooks';
import { WebsitePage } from './pages/website';
import { useText } from './text';

const menu = {
  setUp: {
    clinic: ClinicPage,
    website: WebsitePage,
    places: PlacesPage,
    providers: ProvidersPage,
    policies: PoliciesPage,
    forms: FormsPage,
    mail: MailPage,
  },
  sell: {
    services: ServicesPage,
    'virtual-care': VirtualCarePage,
    offers: OffersPage,
    payments: PaymentsPage,
    affiliates: AffiliatesPage,
  },
  run: {
    staff: StaffPage,
    texts: TextsPage,
    webhooks: WebhooksPage,
    'api-keys': ApiKeysPage,
    businesses: BusinessesPage,
    import: ImportPage,

    history: HistoryPage,
    check: CheckPage,
  },
} satisfies Record<string, Partial<Record<SettingsPage, ComponentType>>>;

/** These are about every business. */
const shared = ['affiliates', 'businesses'];

const Frame = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  minWidth: 0,
  [wide]: { flexDirection: 'row' },
});

const Chooser = styled('div', { paddingTop: '$4', ...gutter, [wide]: { display: 'none' } });

const Menu = styled('nav', {
  display: 'none',
  flex: '0 0 240px',
  padding: '$2 $3 $6 $6',
  borderRight: hairline,
  fontSize: '$small',
  p: { padding: '$4 $2 $1', fontSize: 12, fontWeight: 600 },
  a: {
    display: 'block',
    padding: '7px $2',
    borderRadius: '$control',
    color: 'inherit',
    textDecoration: 'none',
    '&:hover': { background: '#8882' },
    '&[aria-current]': { background: '$tint', color: '$link', fontWeight: 600 },
  },
  [wide]: { display: 'block' },
});

export function SettingsScreen({ page }: { readonly page: string | undefined }) {
  const t = useText();
  const [, navigate] = useLocation();
  const { overseesAll } = useDesk().staff;
  const groups = (['setUp', 'sell', 'run'] as const).map((group) => ({
    title: t(`groups.${group}`),
    pages: (Object.entries(menu[group]) as [SettingsPage, ComponentType][]).filter(
      ([name]) => overseesAll || !shared.includes(name),
    ),
  }));
  const [, Page] = groups.flatMap(({ pages }) => pages).find(([name]) => name === page) ?? [];
  if (!Page) return <Redirect to={deskPaths.settings('clinic')} replace />;

  return (
    <Frame>
      <Chooser>
        <SelectField
          name="page"
          label={t('menu')}
          value={page}
          onChange={({ target }) => navigate(deskPaths.settings(target.value as SettingsPage))}
        >
          {groups.map(({ title, pages }) => (
            <optgroup key={title} label={title}>
              {pages.map(([name]) => (
                <option key={name} value={name}>
                  {t(`pages.${name}`)}
                </option>
              ))}
            </optgroup>
          ))}
        </SelectField>
      </Chooser>
      <Menu aria-label={t('menu')}>
        {groups.map(({ title, pages }) => (
          <div key={title}>
            <Hint>{title}</Hint>
            {pages.map(([name]) => (
              <Link
                key={name}
                href={deskPaths.settings(name)}
                aria-current={name === page ? 'page' : undefined}
              >
                {t(`pages.${name}`)}
              </Link>
            ))}
          </div>
        ))}
      </Menu>
      <Stack grow gap={0}>
        <Page />
      </Stack>
    </Frame>
  );
}
