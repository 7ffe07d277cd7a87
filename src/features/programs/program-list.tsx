import { useLocation } from 'wouter';
import { AppointmentTabs } from '../../blocks/consultation/appointment-tabs';
import { ProgramRow } from '../../blocks/program/program-row';
import { StatusMeaning } from '../../blocks/program/status-meaning';
import { Paged } from '../../blocks/query/paged';
import { stepToWord } from '../../contract/program-shapes';
import { listPrograms } from '../../contract/programs';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost, useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { EmptyState } from '../../ui/empty-state';
import { Stack } from '../../ui/layout';
import { noteIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function ProgramList() {
  const t = useText();
  const shell = useShellText();
  const { code } = useHost();
  const { hasVirtual } = useWidget();
  const [, navigate] = useLocation();

  return (
    <Screen
      name="programs"
      title={shell('myAppointments')}
      action={hasVirtual && t('list.book')}
      onSubmit={() => navigate(virtualPaths.services)}
    >
      <AppointmentTabs />
      <Paged
        call={listPrograms}
        filter={{ pageSize: 10 }}
        heights={[112, 112]}
        empty={<EmptyState icon={noteIcon} title={t('list.none.title')} text={t('list.none.text')} />}
      >
        {({ programs }) => (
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
      </Paged>
    </Screen>
  );
}
