import { type Card, getPaymentOptions, removeCard } from '../../contract/cards';
import { useShellText } from '../../runtime/shell-text';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { FormDialog } from '../../ui/form-dialog';
import { Text } from '../../ui/layout';
import { useSubmit } from '../submit/use-submit';
import { cardName } from './card-name';
import { useText } from './text';

export function RemoveCardDialog({ card, onClose }: { readonly card: Card; onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { formFor } = useSubmit();

  async function remove() {
    await send(removeCard, { cardId: card.id });
    await refresh(getPaymentOptions);
    onClose();
  }

  return (
    <FormDialog title={t('remove.title')} action={shell('remove')} onClose={onClose} {...formFor(remove)}>
      <Text>{t('remove.text', { card: cardName(card) })}</Text>
    </FormDialog>
  );
}
