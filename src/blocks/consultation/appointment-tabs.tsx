import { useLocation } from 'wouter';
import { hairline, medium, styled } from '../../../styles/stitches';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { useWidget } from '../../runtime/context';
import { useText } from './text';

const Tabs = styled('nav', {
  display: 'flex',
  borderBottom: hairline,
  button: {
    minHeight: 44,
    marginBottom: -1,
    padding: '$1 6px',
    [medium]: { paddingInline: '$3' },
    border: 0,
    borderBottom: '2px solid transparent',
    background: 'none',
    color: '$muted',
    fontSize: '$small',
    fontWeight: 500,
    lineHeight: 1.25,
    overflowWrap: 'normal',
    cursor: 'pointer',
    '&[aria-current]': { borderColor: '$link', color: '$link' },
  },
});

const tabs = {
  bookings: paths.appointments,
  programs: virtualPaths.programs,
  consultations: virtualPaths.consultations,
};

/** The lists of My appointments, at a business that has more than visits. */
export function AppointmentTabs() {
  const t = useText();
  const [path, navigate] = useLocation();
  const { hasVirtual, hasConsultations, hasPrograms } = useWidget();
  if (!hasVirtual && !hasConsultations) return null;
  const shown = (['bookings', 'programs', 'consultations'] as const).filter(
    (tab) => tab !== 'programs' || hasVirtual || hasPrograms,
  );
  return (
    <Tabs aria-label={t('tabs.label')}>
      {shown.map((tab) => (
        <button
          key={tab}
          type="button"
          part="button"
          aria-current={path === tabs[tab] ? 'page' : undefined}
          onClick={() => navigate(tabs[tab])}
        >
          {t(`tabs.${tab}`)}
        </button>
      ))}
    </Tabs>
  );
}
