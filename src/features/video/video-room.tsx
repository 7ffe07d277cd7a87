import { useState } from 'react';
import { useStore } from 'zustand';
import { Loaded } from '../../blocks/query/loaded';
import type { Consultation } from '../../contract/consultation-shapes';
import { getConsultation } from '../../contract/consultations';
import { type DeskConsultation, getDeskConsultation } from '../../contract/desk/consultations';
import { useErrorText } from '../../runtime/error-text';
import { discard, useQuery } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { infoIcon } from '../../ui/icon';
import { checkIcon, clockIcon } from '../../ui/more-icons';
import type { Side } from './call/call-state';
import { CallScreen } from './call-screen';
import { DeviceCheck } from './device-check';
import { OutsideScreen } from './outside-screen';
import { useText } from './text';
import { useCall } from './use-call';

type Meeting = Consultation | DeskConsultation;

const reads = { client: getConsultation, doctor: getDeskConsultation };

const canJoin = ({ actions }: Meeting) => actions.some((action) => action === 'join');

/** The server's clock decides when the room opens, so it is asked until then. */
const whileEarly = (meeting: Meeting | undefined) => (meeting?.joinFrom ? 10_000 : 0);

interface Props {
  readonly side: Side;
  onLeave(): void;
}

function Shut({ meeting, side, onLeave }: Props & { readonly meeting: Meeting }) {
  const t = useText();
  const time = useTimeFormat('timeZone' in meeting ? meeting.timeZone : undefined);
  const { joinFrom, status } = meeting;
  // Staff other than its doctor can read a consultation, but will never be let in.
  const isTheirs = !('clinical' in meeting) || !!meeting.clinical;

  if (joinFrom && isTheirs && Date.now() < meeting.end) {
    const text = t('early.text', { time: time(joinFrom, 'moment') });
    return <OutsideScreen icon={clockIcon} title={t('early.title')} text={text} onLeave={onLeave} />;
  }
  const reason = status === 'noDoctor' && side === 'client' ? 'noDoctor' : 'closed';
  const [title, text] = [t(`over.${reason}.title`), t(`over.${reason}.text`)];
  return <OutsideScreen icon={infoIcon} title={title} text={text} onLeave={onLeave} />;
}

function Inside({
  meeting,
  side,
  onLeave,
  onRejoin,
}: Props & { readonly meeting: Meeting; onRejoin(): void }) {
  const t = useText();
  const errorText = useErrorText();
  const time = useTimeFormat('timeZone' in meeting ? meeting.timeZone : undefined);
  const call = useCall(meeting.id, side);
  const { hasJoined, ending, refusal } = useStore(call.store);
  const { name } = 'client' in meeting ? meeting.client : meeting.doctor;

  function leave() {
    // Unmounting would do this too, but only once the next screen has downloaded.
    call.leave();
    onLeave();
  }

  if (ending) {
    const text = t(ending === 'ended' ? `${side}.ended` : `over.${ending}.text`);
    return (
      <OutsideScreen
        icon={ending === 'ended' ? checkIcon : infoIcon}
        title={t(`over.${ending}.title`)}
        text={refusal ? errorText(refusal) : text}
        onRejoin={ending === 'replaced' || ending === 'disconnected' ? onRejoin : undefined}
        onLeave={onLeave}
      />
    );
  }
  if (hasJoined) return <CallScreen call={call} expected={name} onLeave={leave} />;
  const lead = t('check.lead', { name, time: time(meeting.start, 'zonedTime') });
  return <DeviceCheck call={call} lead={lead} onBack={leave} />;
}

interface VideoRoomProps extends Props {
  readonly consultationId: string;
}

function Door({ consultationId, side, onLeave, onRejoin }: VideoRoomProps & { onRejoin(): void }) {
  // Once they are in, only the room itself says when it is over.
  const [admitted, setAdmitted] = useState<Meeting>();
  const query = useQuery(reads[side], admitted ? null : { id: consultationId }, {
    once: true,
    refreshInterval: whileEarly,
  });
  if (!admitted && query.data && canJoin(query.data)) setAdmitted(query.data);

  function leave() {
    // The consultation's page would otherwise open on how things stood before the call.
    if (admitted) void discard(reads[side]);
    onLeave();
  }

  if (admitted) return <Inside meeting={admitted} side={side} onLeave={leave} onRejoin={onRejoin} />;
  return (
    <Loaded query={query} screen heights={[56, 360]}>
      {(meeting) => <Shut meeting={meeting} side={side} onLeave={leave} />}
    </Loaded>
  );
}

/** A whole screen: the device check, the call, and what comes before and after. */
export function VideoRoom(props: VideoRoomProps) {
  const [visit, setVisit] = useState(0);
  return <Door key={`${props.consultationId} ${visit}`} {...props} onRejoin={() => setVisit(visit + 1)} />;
}
