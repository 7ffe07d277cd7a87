import { useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { useTermsText } from '../../blocks/bill/use-terms-text';
import { AccountLines } from '../../blocks/consultation/account-lines';
import { ConsultationBadge } from '../../blocks/consultation/consultation-badge';
import { ConsultationFacts } from '../../blocks/consultation/consultation-facts';
import { useWhenText } from '../../blocks/consultation/consultation-row';
import { DecisionNotice } from '../../blocks/consultation/decision-notice';
import { DownloadButton } from '../../blocks/file/download-button';
import { GoButton } from '../../blocks/navigation/go-button';
import { Loaded } from '../../blocks/query/loaded';
import type { Consultation } from '../../contract/consultation-shapes';
import {
  getConsultation,
  getConsultationCalendarFile,
  getConsultationReceipt,
} from '../../contract/consultations';
import { laterPaths } from '../../contract/later-paths';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { isRebookable } from '../../domain/consultation';
import { useHost } from '../../runtime/context';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Hint, Row, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { CancelDialog } from './cancel-dialog';
import { useText } from './text';

const pollIntervals: Partial<Record<Consultation['status'], number>> = {
  confirming: 2000,
  scheduled: 15_000,
  pending: 15_000,
};

/** The room opens, and the doctor answers, while this page lies open. */
const refreshInterval = (shown: Consultation | undefined) => (shown && pollIntervals[shown.status]) ?? 0;

export function ConsultationDetail({ id }: { readonly id: string }) {
  const query = useQuery(getConsultation, { id }, { refreshInterval });
  const wasDeclined = query.error?.startsWith('payment.');
  return (
    <Loaded
      query={{ ...query, data: wasDeclined ? undefined : query.data }}
      screen
      heights={[56, 48, 140, 44]}
    >
      {(consultation) => <Detail consultation={consultation} />}
    </Loaded>
  );
}

function Detail({ consultation }: { readonly consultation: Consultation }) {
  const t = useText();
  const time = useTimeFormat();
  const whenText = useWhenText();
  const termsText = useTermsText(undefined);
  const send = useSend();
  const { code } = useHost();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [search] = useSearchParams();
  const [cancelling, setCancelling] = useState(false);
  const {
    id,
    name,
    status,
    doctor,
    actions,
    joinFrom,
    decision,
    booking,
    program,
    account,
    note,
    cancellation,
  } = consultation;

  const isLive = status === 'scheduled' || status === 'pending';
  const isNew = search.has('booked') && isLive;
  const here = new URLSearchParams({ back: virtualPaths.consultation(code, consultation) });
  const move = () => navigate(virtualPaths.bookConsultation({ kind: 'consultation', id }));
  const ways = [
    actions.includes('join') && { label: t('detail.join'), go: () => navigate(virtualPaths.video(id)) },
    actions.includes('rebook') && { label: t('detail.rebook'), go: move },
    program && { label: t('detail.program'), go: () => navigate(virtualPaths.program(code, program.id)) },
    booking && { label: t('detail.visit'), go: () => navigate(paths.appointment(booking.id)) },
  ].filter((way) => !!way);
  const [main, ...others] = ways;

  function standing() {
    if (status === 'completed' || status === 'cancelled') return undefined;
    if (isRebookable(status) && !actions.includes('rebook')) return t('standing.askStaff');
    if (status !== 'scheduled') return t(`standing.${status}`);
    return actions.includes('join') || !joinFrom
      ? t('standing.open')
      : t('standing.scheduled', { time: time(joinFrom, 'moment') });
  }

  return (
    <Screen
      name={isNew ? 'consultation-confirmation' : 'consultation'}
      title={t(isNew ? 'detail.confirmed' : 'detail.title')}
      lead={
        <Row as="span">
          <ConsultationBadge status={status} />
          {consultation.reference}
        </Row>
      }
      action={main?.label}
      onBack={() => goBack(virtualPaths.consultations)}
      onSubmit={main?.go}
    >
      {standing() && <Notice>{standing()}</Notice>}
      {decision && <DecisionNotice decision={decision} />}
      <ConsultationFacts
        name={name}
        dependent={consultation.dependent}
        when={whenText(consultation)}
        doctor={status === 'noDoctor' ? t('doctor.gone') : doctor.name}
        aboutDoctor={consultation.wasReassigned && status !== 'noDoctor' && t('detail.reassigned')}
      />
      <Row gap={2} wraps css={{ '&:empty': { display: 'none' } }}>
        {status === 'scheduled' && (
          <DownloadButton fetchFile={() => send(getConsultationCalendarFile, { id })}>
            {t('detail.addToCalendar')}
          </DownloadButton>
        )}
        {actions.includes('reschedule') && <Button onClick={move}>{t('detail.reschedule')}</Button>}
        {actions.includes('cancel') && (
          <Button onClick={() => setCancelling(true)}>{t('cancel.action')}</Button>
        )}
        {others.map(({ label, go }) => (
          <Button key={label} onClick={go}>
            {label}
          </Button>
        ))}
      </Row>
      {isLive && (
        <Section
          title={t('documents.title')}
          action={
            <GoButton look="link" to={`${laterPaths.addDocuments}?${here}`}>
              {t('documents.add')}
            </GoButton>
          }
        >
          <Hint>{t('documents.text')}</Hint>
        </Section>
      )}
      {note && (
        <Section title={t('detail.note')}>
          <Text css={{ whiteSpace: 'pre-line' }}>{note}</Text>
        </Section>
      )}
      {account && (
        <Section title={t('summary.fees')}>
          <AccountLines
            account={account}
            fees={consultation}
            fetchReceipt={() => send(getConsultationReceipt, { id })}
          />
          {cancellation && status === 'scheduled' && (
            <Hint>{termsText(cancellation, !actions.includes('reschedule'))}</Hint>
          )}
        </Section>
      )}
      {cancelling && <CancelDialog consultation={consultation} onClose={() => setCancelling(false)} />}
    </Screen>
  );
}
