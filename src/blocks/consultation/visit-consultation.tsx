import { useLocation } from 'wouter';
import type { Booking } from '../../contract/bookings';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost } from '../../runtime/context';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Stack, Text } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { GoButton } from '../navigation/go-button';
import { useText } from './text';

/** A screen's main button, for a visit whose consultation has yet to be booked. */
export function useConsultationToBook({ id, status, consultation }: Booking) {
  const t = useText();
  const [, navigate] = useLocation();
  if (status !== 'requested' || consultation?.state !== 'toBook') return undefined;
  const about = consultation.id
    ? ({ kind: 'consultation', id: consultation.id } as const)
    : ({ kind: 'booking', id } as const);
  return { label: t('visit.schedule'), go: () => navigate(virtualPaths.bookConsultation(about)) };
}

/** Where a visit stands with the consultation that it needs, or the program that it is part of. */
export function VisitConsultation({
  booking: { status, consultation, programId },
}: {
  readonly booking: Booking;
}) {
  const t = useText();
  const time = useTimeFormat();
  const { code } = useHost();
  const view = (path: string) => (
    <GoButton look="link" to={path}>
      {t('visit.view')}
    </GoButton>
  );

  if (programId)
    return <Notice action={view(virtualPaths.program(code, programId))}>{t('visit.session')}</Notice>;
  if (!consultation || (status === 'cancelled' && consultation.state !== 'denied')) return null;
  const { state, id, type, start } = consultation;
  return (
    <Notice
      {...(state === 'confirmed' && { tone: 'accent', icon: checkIcon })}
      action={id && view(virtualPaths.consultation(code, { type, id }))}
    >
      <Stack gap={1}>
        <Text strong>{t(`visit.${state}.title`)}</Text>
        <p>
          {t(state === 'booked' && status !== 'requested' ? 'visit.booked.beside' : `visit.${state}.text`)}
        </p>
        {state === 'booked' && start && <p>{time(start, 'moment')}</p>}
      </Stack>
    </Notice>
  );
}
