import type { ReactNode } from 'react';
import type { ConsultationSummary } from '../../contract/consultation-shapes';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Avatar } from '../../ui/avatar';
import { CardButton } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { ConsultationBadge } from './consultation-badge';
import { useText } from './text';

type Summary = Omit<ConsultationSummary, 'actions'>;

/** Words when a consultation is: a call's time, or when a review is due. With no zone, in the viewer's. */
export function useWhenText(timeZone?: string) {
  const t = useText();
  const time = useTimeFormat(timeZone);
  return ({ mode, status, start, end }: Summary) => {
    if (mode === 'video') return t('videoAt', { time: time(start, 'moment') });
    return status === 'pending'
      ? t('reviewDue', { time: time(end, 'moment') })
      : t('reviewAsked', { date: time(start, 'date') });
  };
}

interface ConsultationRowProps {
  readonly consultation: Summary;
  readonly timeZone?: string;
  /** Goes before the name of the service, unless it is for a dependent, whose name does. */
  readonly client?: string;
  readonly children?: ReactNode;
  onOpen(): void;
}

/** A consultation in a list. `children` are more badges. */
export function ConsultationRow({ consultation, timeZone, client, children, onOpen }: ConsultationRowProps) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(timeZone);
  const whenText = useWhenText(timeZone);
  const { name, doctor, status, reference, dependent, start } = consultation;
  // On a phone a call's time fills its line, so the kind goes with the doctor.
  const isCall = consultation.mode === 'video';
  return (
    <CardButton type="button" part="choice" pickable css={{ alignItems: 'flex-start' }} onClick={onOpen}>
      <Avatar name={doctor.name} picture={format.picture(doctor.portrait)} />
      <Stack as="span" gap={0} grow>
        <Text as="span" strong>
          {[dependent?.name ?? client, format.text(name)].filter(Boolean).join(' · ')}
        </Text>
        <Text as="span" size="small">
          {isCall ? time(start, 'moment') : whenText(consultation)}
        </Text>
        <Hint as="span">{isCall ? t('videoWith', { doctor: doctor.name }) : doctor.name}</Hint>
        <Row as="span" gap={2} wraps css={{ marginTop: '$2' }}>
          <ConsultationBadge status={status} />
          {children}
          <Hint as="span">{reference}</Hint>
        </Row>
      </Stack>
    </CardButton>
  );
}
