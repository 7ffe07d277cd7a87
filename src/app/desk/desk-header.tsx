import { Link, useLocation } from 'wouter';
import { hairline, medium, styled, wide } from '../../../styles/stitches';
import { listActionItems } from '../../contract/desk/action-items';
import { deskPaths } from '../../contract/desk/paths';
import { may } from '../../domain/permissions';
import { POLL, useDesk } from '../../features/desk/context';
import { preferences } from '../../features/desk/preferences';
import { useSetupText } from '../../features/desk/setup/text';
import { useSignOut } from '../../features/desk/sign-in/use-sign-out';
import { useText } from '../../features/desk/text';
import { useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Row, Text } from '../../ui/layout';
import { Banner } from '../frame/banner';
import { LanguageChoice, QuietSelect } from '../frame/language-select';

const Bar = styled(Row, {
  overflowX: 'auto',
  whiteSpace: 'nowrap',
  '> *': { flex: 'none' },
  justifyContent: 'space-between',
  padding: '$1 $2',
  borderBottom: hairline,
  fontSize: '$small',
  a: {
    display: 'flex',
    alignItems: 'center',
    gap: '$2',
    minHeight: 44,
    paddingInline: '$2',
    borderRadius: '$control',
    color: 'inherit',
    fontWeight: 500,
    textDecoration: 'none',
    '&:hover': { background: '#8882' },
    '&[aria-current]': { color: '$link', fontWeight: 600 },
  },
  // The row's end fades, to show that there is more.
  paddingRight: '$6',
  mask: 'linear-gradient(to left, #0000, #000 24px)',
  [medium]: { paddingInline: '$6' },
  // With a mouse, a row that scrolls would hide its end.
  [wide]: {
    flexWrap: 'wrap',
    justifyContent: 'flex-end',
    mask: 'none',
    nav: { flex: 'auto', flexWrap: 'wrap' },
  },
});

/** On a phone, the link to the open screen may be beyond the edge. */
function reveal(link: HTMLAnchorElement | null) {
  const bar = link?.closest('nav')?.parentElement;
  if (link && bar) bar.scrollLeft = link.offsetLeft + (link.offsetWidth - bar.clientWidth) / 2;
}

export const DeskLanguage = () => (
  <LanguageChoice onChoose={(language) => preferences.setState({ language })} />
);

export function DeskHeader() {
  const t = useText();
  const shell = useShellText();
  const setup = useSetupText();
  const signOut = useSignOut();
  const { staff, business, businesses } = useDesk();
  const { hasVirtual } = useWidget();
  const [path, navigate] = useLocation();
  const waiting = useQuery(listActionItems, {}, POLL).data?.length;

  const places = [
    'day',
    'search',
    'clients',
    'actionItems',
    hasVirtual && 'consultations',
    hasVirtual && 'programs',
    (may(staff, 'hours.any') || !!staff.providerId) && 'hours',
    may(staff, 'giftCards.issue') && 'giftCards',
    !!staff.providerId && 'commission',
    may(staff, 'payouts.settle') && 'payouts',
    may(staff, 'reports.close') && 'reports',
    may(staff, 'support.answer') && 'support',
    may(staff, 'audit.read') && 'audit',
    may(staff, 'settings.change') && 'allSettings',
  ] as const;

  const isOpen = (place: Exclude<(typeof places)[number], false>) =>
    place === 'allSettings' ? path.startsWith(deskPaths[place]) : path === deskPaths[place];

  function switchTo(code: string) {
    navigate(deskPaths.day);
    preferences.setState({ code });
  }

  return (
    <header>
      <Banner onHome={() => navigate(deskPaths.day)}>
        <Text size="small" css={{ display: 'none', [medium]: { display: 'block', marginRight: '$2' } }}>
          {staff.name}
        </Text>
        <Button look="quiet" css={{ flex: 'none' }} onClick={signOut}>
          {shell('logout')}
        </Button>
      </Banner>
      <Bar gap={0}>
        <Row as="nav" gap={0} aria-label={shell('menu')}>
          {staff.setupStep && (
            <Link
              href={deskPaths.setup(staff.setupStep)}
              aria-current={path === deskPaths.setup(staff.setupStep) ? 'page' : undefined}
            >
              <Badge tone="accent">{setup('resume')}</Badge>
            </Link>
          )}
          {places.map(
            (place) =>
              place && (
                <Link
                  key={place}
                  ref={isOpen(place) ? reveal : undefined}
                  href={deskPaths[place]}
                  aria-current={isOpen(place) ? 'page' : undefined}
                >
                  {t(place === 'reports' && !may(staff, 'reports.read') ? 'reports.close' : `${place}.title`)}
                  {place === 'actionItems' && !!waiting && <Badge tone="danger">{waiting}</Badge>}
                </Link>
              ),
          )}
        </Row>
        <Row gap={0}>
          {businesses.length > 1 && (
            <QuietSelect
              aria-label={t('business')}
              value={business.code}
              onChange={({ target }) => switchTo(target.value)}
            >
              {businesses.map(({ code, name }) => (
                <option key={code} value={code}>
                  {name}
                </option>
              ))}
            </QuietSelect>
          )}
          <DeskLanguage />
        </Row>
      </Bar>
    </header>
  );
}
