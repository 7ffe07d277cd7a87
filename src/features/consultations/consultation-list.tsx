import { useState } from 'react';
import { useLocation } from 'wouter';
import { AppointmentTabs } from '../../blocks/consultation/appointment-tabs';
import { ConsultationRow } from '../../blocks/consultation/consultation-row';
import { Loaded } from '../../blocks/query/loaded';
import { Pager } from '../../blocks/query/pager';
import { listConsultations } from '../../contract/consultations';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost, useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { EmptyState } from '../../ui/empty-state';
import { Stack } from '../../ui/layout';
import { calendarIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';

const PAGE_SIZE = 10;

export function ConsultationList() {
  const t = useText();
  const shell = useShellText();
  const { code } = useHost();
  const { hasVirtual } = useWidget();
  const [, navigate] = useLocation();
  const [page, setPage] = useState(1);
  const query = useQuery(listConsultations, { page, pageSize: PAGE_SIZE }, { keepPreviousData: true });

  return (
    <Screen
      name="consultations"
      title={shell('myAppointments')}
      action={hasVirtual && t('list.book')}
      onSubmit={() => navigate(virtualPaths.services)}
    >
      <AppointmentTabs />
      <Loaded query={query} heights={[132, 132]}>
        {({ consultations, total }) =>
          total === 0 ? (
            <EmptyState icon={calendarIcon} title={t('list.none.title')} text={t('list.none.text')} />
          ) : (
            <>
              <Stack as="ul" gap={3}>
                {consultations.map((each) => (
                  <li key={each.id}>
                    <ConsultationRow
                      consultation={each}
                      onOpen={() => navigate(virtualPaths.consultation(code, each))}
                    />
                  </li>
                ))}
              </Stack>
              <Pager page={page} size={PAGE_SIZE} total={total} onPage={setPage} />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
