import { useLocation } from 'wouter';
import { useSubmit } from '../../../blocks/submit/use-submit';
import {
  answerAtDesk,
  type ConsultationAction,
  cancelConsultationAtDesk,
  type DeskConsultation,
  markConsultationPaid,
  markIncomplete,
} from '../../../contract/desk/consultations';
import { deskPaths } from '../../../contract/desk/paths';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useSend } from '../../../runtime/use-send';
import { ActFrame } from '../act-frame';
import { changing } from './changing';
import { useText } from './text';

export type Act = Exclude<ConsultationAction, 'join' | 'decide'>;

export function ActDialog({
  act,
  consultation,
  onClose,
}: {
  readonly act: Act;
  readonly consultation: DeskConsultation;
  onClose(): void;
}) {
  const t = useText();
  const { money } = useFormat();
  const send = useSend();
  const { toast } = useScope();
  const [, navigate] = useLocation();
  const { formFor } = useSubmit();
  const { id: consultationId, account } = consultation;
  const amount = account?.owed || account?.refundDue || 0;

  async function answer(given: 'yes' | 'no') {
    const reply = await send(answerAtDesk, { consultationId, answer: given });
    if (reply.answer === 'yes') return;
    toast(t(reply.answer === 'clash' ? 'clash' : 'passedOn'));
    navigate(deskPaths.consultations);
  }

  const acts: Record<Act, () => Promise<unknown>> = {
    accept: () => answer('yes'),
    decline: () => answer('no'),
    markIncomplete: () => send(markIncomplete, { consultationId }),
    markPaid: () => send(markConsultationPaid, { consultationId, amount }),
    cancel: () => send(cancelConsultationAtDesk, { consultationId }),
  };
  const text = act === 'markPaid' && !account?.owed ? 'handedBack' : (`acts.${act}.text` as const);

  return (
    <ActFrame
      title={t(`acts.${act}.label`)}
      onClose={onClose}
      {...formFor(() => changing(acts[act]()).then(onClose))}
    >
      <p>{t(text, { amount: money(amount) })}</p>
    </ActFrame>
  );
}
