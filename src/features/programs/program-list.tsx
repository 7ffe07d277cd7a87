import { useState } from 'react';
import { useLocation } from 'wouter';
import { AppointmentTabs } from '../../blocks/consultation/appointment-tabs';
import { ProgramRow } from '../../blocks/program/program-row';
import { StatusMeaning } from '../../blocks/program/status-meaning';
import { Loaded, QueryFailure } from '../../blocks/query/loaded';
import { Pager } from '../../blocks/query/pager';
import { stepToWord } from '../../contract/program-shapes';
import { listPrograms } from '../../contract/programs';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost, useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { EmptyState } from '../../ui/empty-state';
import { Stack } from '../../ui/layout';
import { noteIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';

const PAGE_SIZE = 10;

export function ProgramList() {
  const t = useText();
  const shell = useShellText();
  const { code } = useHost();
  const { hasVirtual } = useWidget();
  const [, navigate] = useLocation();
  const [page, setPage] = useState(1);
  const query = useQuery(listPrograms, { page, pageSize: PAGE_SIZE }, { keepPreviousData: true });

  return (
    <Screen
      name="programs"
      title={shell('myAppointments')}
      action={hasVirtual && t('list.book')}
      onSubmit={() => navigate(virtualPaths.services)}
    >
      <AppointmentTabs />
      <Loaded query={query} heights={[112, 112]}>
        {({ programs, total }) => (
          <>
            <QueryFailure query={query} />
            {total === 0 ? (
              <EmptyState icon={noteIcon} title={t('list.none.title')} text={t('list.none.text')} />
            ) : (
              <Stack as="ul" gap={3}>
                {programs.map((program) => (
                  <ProgramRow
                    key={program.id}
                    program={program}
                    next={t(`next.${stepToWord(program.next)}.title`)}
                    onOpen={() => navigate(virtualPaths.program(code, program.id))}
                  >
                    <StatusMeaning program={program} />
                  </ProgramRow>
                ))}
              </Stack>
            )}
            <Pager page={page} size={PAGE_SIZE} total={total} onPage={setPage} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
