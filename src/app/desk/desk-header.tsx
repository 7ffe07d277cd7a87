import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { listActionItems } from '../../contract/desk/action-items';
import { deskPaths } from '../../contract/desk/paths';
import { may } from '../../domain/permissions';
import { POLL, useDesk } from '../../features/desk/context';
import { preferences } from '../../features/desk/preferences';
import { useSetupText } from '../../features/desk/setup/text';
import { useSignOut } from '../../features/desk/sign-in/use-sign-out';
import { useText } from '../../features/desk/text';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { IconButton } from '../../ui/button';
import { closeIcon, Icon, starIcon } from '../../ui/icon';
import {
  calendarIcon,
  cardIcon,
  clockIcon,
  noteIcon,
  peopleIcon,
  searchIcon,
  tagIcon,
  videoIcon,
} from '../../ui/more-icons';
import { WORDMARK_RATIO } from '../frame/banner';
import { LanguageChoice, QuietSelect } from '../frame/language-select';
import { Brand, Choices, Count, Links, SideBar, SignOut } from './side-bar-styles';

const icons: Record<string, string> = {
  day: calendarIcon,
  search: searchIcon,
  clients: peopleIcon,
  actionItems: 'M6 21V4M6 5h12l-2.5 4L18 13H6',
  consultations: videoIcon,
  programs: 'M3 12h4l2.5-6l5 12l2.5-6h4',
  hours: clockIcon,
  giftCards: 'M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C8 9 7 4 9.5 4S12 9 12 9s0-5 2.5-5S16 9 12 9',
  commission: 'M18 6L6 18M7.5 5.5a2 2 0 1 0 0 4a2 2 0 0 0 0-4M16.5 14.5a2 2 0 1 0 0 4a2 2 0 0 0 0-4',
  payouts: cardIcon,
  reports: 'M5 20v-8M12 20V4M19 20V9',
  waitlist: 'M7 4h10M7 20h10M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16',
  support: 'M4 5h16v11H9l-5 4z',
  audit: noteIcon,
  allSettings:
    'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4a2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4a2 2 0 0 0 0-4',
};

const menuIcon = 'M4 7h16M4 12h16M4 17h16';
const signOutIcon = 'M10 4H5v16h5M10 12h10M16 8l4 4l-4 4';

export const DeskLanguage = () => (
  <LanguageChoice onChoose={(language) => preferences.setState({ language })} />
);

export function DeskHeader() {
  const t = useText();
  const shell = useShellText();
  const setup = useSetupText();
  const signOut = useSignOut();
  const { staff, business, businesses } = useDesk();
  const {
    hasVirtual,
    hasConsultations,
    hasPrograms,
    business: { logo, logoRatio },
  } = useWidget();
  const format = useFormat();
  const [isOpened, setOpened] = useState(false);
  const [path, navigate] = useLocation();
  const waiting = useQuery(listActionItems, {}, POLL).data?.length;

  const places = [
    'day',
    'search',
    'clients',
    may(staff, 'bookings.change') && 'waitlist',
    'actionItems',
    !!(hasVirtual || hasConsultations) && 'consultations',
    !!(hasVirtual || hasPrograms) && 'programs',
    (may(staff, 'hours.any') || !!staff.providerId) && 'hours',
    may(staff, 'giftCards.issue') && 'giftCards',
    !!staff.providerId && 'commission',
    may(staff, 'payouts.settle') && 'payouts',
    may(staff, 'reports.close') && 'reports',
    may(staff, 'support.answer') && 'support',
    may(staff, 'audit.read') && 'audit',
    may(staff, 'settings.change') && 'allSettings',
  ] as const;

  type Place = Exclude<(typeof places)[number], false>;
  const nameOf = (place: Place) =>
    t(place === 'reports' && !may(staff, 'reports.read') ? 'reports.close' : `${place}.title`);
  const isOpen = (place: Place) =>
    place === 'allSettings' ? path.startsWith(deskPaths[place]) : path === deskPaths[place];

  function switchTo(code: string) {
    navigate(deskPaths.day);
    preferences.setState({ code });
  }

  return (
    <SideBar data-folded={isOpened ? undefined : ''}>
      <Brand wordmark={!!logo && (logoRatio ?? 1) >= WORDMARK_RATIO}>
        {logo && <img src={format.picture(logo)} alt="" />}
        <b>{business.name}</b>
        <IconButton
          icon={isOpened ? closeIcon : menuIcon}
          label={shell('menu')}
          aria-expanded={isOpened}
          onClick={() => setOpened(!isOpened)}
        />
      </Brand>
      <Links aria-label={shell('menu')} onClick={() => setOpened(false)}>
        {staff.setupStep && (
          <Link
            href={deskPaths.setup(staff.setupStep)}
            title={setup('resume')}
            aria-current={path === deskPaths.setup(staff.setupStep) ? 'page' : undefined}
          >
            <Icon path={starIcon} />
            <span>{setup('resume')}</span>
          </Link>
        )}
        {places.map(
          (place) =>
            place && (
              <Link
                key={place}
                href={deskPaths[place]}
                title={nameOf(place)}
                aria-current={isOpen(place) ? 'page' : undefined}
              >
                <Icon path={icons[place] ?? tagIcon} />
                <span>{nameOf(place)}</span>
                {place === 'actionItems' && !!waiting && <Count>{waiting}</Count>}
              </Link>
            ),
        )}
      </Links>
      <Choices>
        <p>{staff.name}</p>
        <Link href={deskPaths.recoveryCodes}>{t('renewal.link')}</Link>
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
      </Choices>
      <SignOut type="button" title={shell('logout')} onClick={signOut}>
        <Icon path={signOutIcon} />
        <span>{shell('logout')}</span>
      </SignOut>
    </SideBar>
  );
}
