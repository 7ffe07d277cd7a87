import { useLocation } from 'wouter';
import { AppointmentTabs } from '../../blocks/consultation/appointment-tabs';
import { OwnConsultations } from '../../blocks/consultation/own-consultations';
import { Paged } from '../../blocks/query/paged';
import { listConsultations } from '../../contract/consultations';
import { virtualPaths } from '../../contract/virtual-paths';
import { useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { EmptyState } from '../../ui/empty-state';
import { calendarIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function ConsultationList() {
  const t = useText();
  const shell = useShellText();
  const { hasVirtual } = useWidget();
  const [, navigate] = useLocation();

  return (
    <Screen
      name="consultations"
      title={shell('myAppointments')}
      action={hasVirtual && t('list.book')}
      onSubmit={() => navigate(virtualPaths.services)}
    >
      <AppointmentTabs />
      <Paged
        call={listConsultations}
        filter={{ pageSize: 10 }}
        heights={[132, 132]}
        empty={<EmptyState icon={calendarIcon} title={t('list.none.title')} text={t('list.none.text')} />}
      >
        {({ consultations }) => <OwnConsultations consultations={consultations} />}
      </Paged>
    </Screen>
  );
}
