import { type Card, getPaymentOptions, removeCard } from '../../contract/cards';
import { useShellText } from '../../runtime/shell-text';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Text } from '../../ui/layout';
import { ConfirmDialog } from '../submit/confirm-dialog';
import { cardName } from './card-name';
import { useText } from './text';

export function RemoveCardDialog({ card, onClose }: { readonly card: Card; onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();

  async function remove() {
    await send(removeCard, { cardId: card.id });
    await refresh(getPaymentOptions);
  }

  return (
    <ConfirmDialog title={t('remove.title')} action={shell('remove')} onClose={onClose} onConfirm={remove}>
      <Text>{t('remove.text', { card: cardName(card) })}</Text>
    </ConfirmDialog>
  );
}
