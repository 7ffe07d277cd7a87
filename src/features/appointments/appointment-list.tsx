import type { ReactNode } from 'react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { AppointmentTabs } from '../../blocks/consultation/appointment-tabs';
import { OwnConsultations } from '../../blocks/consultation/own-consultations';
import { OwnPackages } from '../../blocks/packages/own-packages';
import { Loaded, QueryFailure } from '../../blocks/query/loaded';
import { Pager } from '../../blocks/query/pager';
import { listBookings } from '../../contract/bookings';
import { listConsultations } from '../../contract/consultations';
import { paths } from '../../contract/paths';
import { useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { EmptyState } from '../../ui/empty-state';
import { Stack } from '../../ui/layout';
import { calendarIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useSettled } from '../../ui/use-settled';
import { AppointmentCard } from './appointment-card';
import { AppointmentFilters, type Filters } from './appointment-filters';
import { useText } from './text';

/**
 * My appointments opens on visits, and a client who looked no further would miss their call. Those to come are
 * listed first, so one page has them. If the call fails, their own tab says so.
 */
function useComingConsultations() {
  const { hasVirtual, hasConsultations } = useWidget();
  const query = useQuery(
    listConsultations,
    hasVirtual || hasConsultations ? { page: 1, pageSize: 10 } : null,
  );
  const all = query.data?.consultations ?? [];
  return {
    loading: query.loading,
    coming: all.filter(({ status }) => ['confirming', 'scheduled', 'pending'].includes(status)),
  };
}

const PAGE_SIZE = 10;

/** `children` come above the list. */
export function AppointmentList({ children }: { readonly children: ReactNode }) {
  const t = useText();
  const shell = useShellText();
  const [, navigate] = useLocation();
  const [{ page, ...filters }, setView] = useState<Filters & { page: number }>({ page: 1 });
  const [everFiltered, setEverFiltered] = useState(false);
  const search = useSettled(filters.search ?? '') || undefined;
  const query = useQuery(
    listBookings,
    { ...filters, search, page, pageSize: PAGE_SIZE },
    { keepPreviousData: true },
  );
  const { coming, loading } = useComingConsultations();
  const empty = Object.values(filters).some(Boolean) ? 'noMatch' : 'none';

  function filter(change: Filters) {
    setEverFiltered(true);
    setView((view) => ({ ...view, ...change, page: 1 }));
  }

  return (
    <Screen
      name="appointments"
      title={shell('myAppointments')}
      action={t('book')}
      onSubmit={() => navigate(paths.home)}
    >
      <AppointmentTabs />
      {children}
      <Loaded query={loading ? { ...query, data: undefined } : query} heights={[69, 132, 132]}>
        {({ bookings, total }) => (
          <>
            {coming.length > 0 && <OwnConsultations consultations={coming} label={t('consultations')} />}
            {(total > 0 || everFiltered) && <AppointmentFilters onChange={filter} />}
            <QueryFailure query={query} />
            {total === 0 ? (
              (empty === 'noMatch' || coming.length === 0) && (
                <EmptyState icon={calendarIcon} title={t(`${empty}.title`)} text={t(`${empty}.text`)} />
              )
            ) : (
              <Stack as="ul" gap={3}>
                {bookings.map((booking) => (
                  <li key={booking.id}>
                    <AppointmentCard booking={booking} />
                  </li>
                ))}
              </Stack>
            )}
            <Pager
              page={page}
              size={PAGE_SIZE}
              total={total}
              onPage={(next) => setView({ ...filters, page: next })}
            />
          </>
        )}
      </Loaded>
      <OwnPackages />
    </Screen>
  );
}
