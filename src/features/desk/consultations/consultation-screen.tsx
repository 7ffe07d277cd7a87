import { useState } from 'react';
import { useLocation } from 'wouter';
import { ConsultationBadge } from '../../../blocks/consultation/consultation-badge';
import { ConsultationFacts } from '../../../blocks/consultation/consultation-facts';
import { useWhenText } from '../../../blocks/consultation/consultation-row';
import { DecisionNotice } from '../../../blocks/consultation/decision-notice';
import { GoButton } from '../../../blocks/navigation/go-button';
import { Loaded } from '../../../blocks/query/loaded';
import {
  type ConsultationAction,
  type DeskConsultation,
  getDeskConsultation,
} from '../../../contract/desk/consultations';
import { deskPaths } from '../../../contract/desk/paths';
import { useDay } from '../../../runtime/use-day';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { Button } from '../../../ui/button';
import { Row, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { ChartSection } from '../chart/chart-section';
import { EarlierFindings } from '../chart/findings';
import { ClientSection } from '../clients/client-section';
import { ClientNotices } from '../clients/note-notices';
import { Halves } from '../halves';
import { SaleSection } from '../sale/sale-section';
import { type Act, ActDialog } from './act-dialog';
import { DecisionDialog } from './decision-dialog';
import { useText } from './text';

export function ConsultationScreen({ id }: { readonly id: string }) {
  return (
    <Loaded
      query={useQuery(getDeskConsultation, { id }, { refreshInterval: 10_000 })}
      screen
      heights={[56, 44, 160, 160]}
    >
      {(consultation) => <Detail consultation={consultation} />}
    </Loaded>
  );
}

function Detail({ consultation }: { readonly consultation: DeskConsultation }) {
  const t = useText();
  const whenText = useWhenText(consultation.timeZone);
  const day = useDay();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [act, setAct] = useState<Act | 'decide'>();
  const { id, client, name, status, doctor, actions, clinical, account, booking, program, state, dependent } =
    consultation;
  const next = (['join', 'decide', 'accept'] as const).find((each) => actions.includes(each));
  const begin = (action: ConsultationAction) =>
    action === 'join' ? navigate(deskPaths.video(id)) : setAct(action);
  const close = () => setAct(undefined);

  return (
    <Screen
      name="consultation"
      title={dependent?.name ?? client.name}
      lead={
        <Row as="span">
          <ConsultationBadge status={status} />
          {consultation.reference}
        </Row>
      }
      action={next && t(`acts.${next}.label`)}
      onBack={() => goBack(deskPaths.consultations)}
      onSubmit={() => next && begin(next)}
    >
      <ClientNotices clientId={client.id} />
      {consultation.isClientWaiting && <Notice tone="accent">{t('waiting')}</Notice>}
      {dependent?.birthDate && (
        <Notice>{t('dependent', { date: day(dependent.birthDate), client: client.name })}</Notice>
      )}
      {clinical && !clinical.decision && <EarlierFindings caseId={id} />}
      {clinical?.decision && <DecisionNotice decision={clinical.decision} />}
      <Row gap={2} wraps css={{ '&:empty': { display: 'none' } }}>
        {actions
          .filter((action) => action !== next)
          .map((action) => (
            <Button key={action} onClick={() => begin(action)}>
              {t(`acts.${action}.label`)}
            </Button>
          ))}
        {booking && <GoButton to={deskPaths.booking(booking.id)}>{t('openVisit')}</GoButton>}
        {program && <GoButton to={deskPaths.program(program.id)}>{t('openProgram')}</GoButton>}
      </Row>
      <Halves>
        <div>
          <ConsultationFacts
            name={name}
            when={whenText(consultation)}
            doctor={doctor.name}
            aboutDoctor={
              status === 'scheduled' && t(consultation.isDoctorConfirmed ? 'willAttend' : 'notAnswered')
            }
          />
          {clinical?.note && (
            <Section title={t('note')}>
              <Text css={{ whiteSpace: 'pre-line' }}>{clinical.note}</Text>
            </Section>
          )}
          {clinical && <ChartSection bookingId={id} />}
        </div>
        <div>
          <ClientSection client={client} title={t('clientIn', { state })} />
          {account && <SaleSection saleId={id} fees={consultation} />}
        </div>
      </Halves>
      {act === 'decide' && clinical && (
        <DecisionDialog consultationId={id} clinical={clinical} onClose={close} />
      )}
      {act && act !== 'decide' && <ActDialog act={act} consultation={consultation} onClose={close} />}
    </Screen>
  );
}
