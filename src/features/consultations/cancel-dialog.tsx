import { CancellationFacts } from '../../blocks/bill/benefits';
import { ConfirmDialog } from '../../blocks/submit/confirm-dialog';
import type { Consultation } from '../../contract/consultation-shapes';
import { cancelConsultation } from '../../contract/consultations';
import { useHost, useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { emit } from '../../runtime/host';
import { useShellText } from '../../runtime/shell-text';
import { useSend } from '../../runtime/use-send';
import { changing } from './changing';
import { useText } from './text';

export function CancelDialog({
  consultation,
  onClose,
}: {
  readonly consultation: Consultation;
  onClose(): void;
}) {
  const t = useText();
  const shell = useShellText();
  const { money } = useFormat();
  const send = useSend();
  const { element } = useHost();
  const { currency } = useWidget().business;
  const { id, booking, account, ifCancelled } = consultation;
  const fee = consultation.feeToCancel ?? 0;

  async function cancel() {
    await changing(send(cancelConsultation, { consultationId: id, expectedFee: fee }));
    emit(element, 'wellness-cancelled', { bookingId: id, fee, currency });
  }

  return (
    <ConfirmDialog
      title={t('cancel.title')}
      action={t('cancel.action')}
      dismiss={shell('back')}
      onClose={onClose}
      onConfirm={cancel}
    >
      <p>{fee > 0 ? t('cancel.fee', { fee: money(fee) }) : t('cancel.free')}</p>
      {account && (
        <CancellationFacts
          billing={{ ...account, ifCancelled, bill: { giftCard: account.giftCard ?? 0 } }}
          fee={fee}
        />
      )}
      {booking && <p>{t('cancel.visitWaits')}</p>}
    </ConfirmDialog>
  );
}
