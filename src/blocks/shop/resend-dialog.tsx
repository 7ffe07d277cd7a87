import type { GiftDelivery, Purchase } from '../../contract/shop-shapes';
import { giftDelivery } from '../../contract/shop-shapes';
import { useShellText } from '../../runtime/shell-text';
import { TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Hint } from '../../ui/layout';
import { readForm, useSubmit } from '../submit/use-submit';
import { useShopText } from './text';

interface ResendDialogProps {
  readonly gift: NonNullable<Purchase['gift']>;
  onResend(delivery: GiftDelivery): Promise<unknown>;
  onClose(): void;
}

/** Mends where and when a gift card is mailed. */
export function ResendDialog({ gift, onResend, onClose }: ResendDialogProps) {
  const t = useShopText();
  const shell = useShellText();
  const { formFor, field } = useSubmit({ email: t('gift.email'), sendOn: t('gift.sendOn') });

  async function resend({ email, sendOn }: Record<string, unknown>) {
    await onResend(readForm(giftDelivery, { email, sendOn: sendOn || undefined }));
    onClose();
  }

  return (
    <FormDialog
      title={t(gift.email ? 'resend.change' : 'resend.send')}
      action={gift.isSent ? t('resend.again') : shell('save')}
      onClose={onClose}
      {...formFor(resend)}
    >
      {gift.isSent && <Hint>{t('resend.newCode')}</Hint>}
      <TextField {...field('email')} type="email" autoComplete="off" defaultValue={gift.email} />
      {!gift.isSent && (
        <TextField
          {...field('sendOn')}
          type="date"
          optional
          hint={t('gift.sendOnHint')}
          defaultValue={gift.sendOn ?? ''}
        />
      )}
    </FormDialog>
  );
}
