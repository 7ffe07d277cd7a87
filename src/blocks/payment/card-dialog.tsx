import { type ReactNode, useState } from 'react';
import { FormDialog } from '../../ui/form-dialog';
import { useSubmit } from '../submit/use-submit';
import { PaymentChoices } from './payment-choices';
import { usePayment } from './use-payment';

interface CardDialogProps {
  readonly title: string;
  readonly action: string;
  /** The id of the card in use, which starts as the chosen one. */
  readonly current?: string | undefined;
  /** Does the job with the card. If it throws, the dialog stays open and says why. */
  onCard(cardId: string): Promise<void>;
  onClose(): void;
  readonly children: ReactNode;
}

/** Asks for a card, saved or new, to do one thing with. */
export function CardDialog({ title, action, current, onCard, onClose, children }: CardDialogProps) {
  const [chosen, choose] = useState(current && `card:${current}`);
  const payment = usePayment(chosen, choose, true);
  const { formFor } = useSubmit();

  async function submit() {
    const way = await payment.settle();
    if (way?.method !== 'card') return;
    await onCard(way.cardId);
    onClose();
  }

  return (
    <FormDialog title={title} action={action} onClose={onClose} {...formFor(submit)}>
      {children}
      <PaymentChoices payment={payment} />
    </FormDialog>
  );
}
