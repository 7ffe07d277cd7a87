import { type ReactNode, useState } from 'react';
import { useShellText } from '../../runtime/shell-text';
import { FormDialog } from '../../ui/form-dialog';
import { useSubmit } from '../submit/use-submit';
import { PaymentChoices } from './payment-choices';
import { usePayment } from './use-payment';

interface CardDialogProps {
  readonly title: string;
  readonly action: string;
  /** Does the job with the card. If it throws, the dialog stays open and says why. */
  onCard(cardId: string): Promise<void>;
  onClose(): void;
  readonly children: ReactNode;
}

/** Asks for a card, saved or new, to do one thing with. */
export function CardDialog({ title, action, onCard, onClose, children }: CardDialogProps) {
  const shell = useShellText();
  const [chosen, choose] = useState<string>();
  const payment = usePayment(chosen, choose, true);
  const { run, form } = useSubmit();

  const submit = () =>
    run(async () => {
      const way = await payment.settle();
      if (way?.method !== 'card') return;
      await onCard(way.cardId);
      onClose();
    });

  return (
    <FormDialog
      title={title}
      action={action}
      dismiss={shell('cancel')}
      onClose={onClose}
      onSubmit={submit}
      {...form}
    >
      {children}
      <PaymentChoices payment={payment} />
    </FormDialog>
  );
}
