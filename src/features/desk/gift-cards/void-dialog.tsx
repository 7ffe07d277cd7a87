import { useSubmit } from '../../../blocks/submit/use-submit';
import { type GiftCard, listGiftCards, voidGiftCard } from '../../../contract/desk/gift-cards';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Hint } from '../../../ui/layout';
import { ActFrame } from '../act-frame';
import { useText } from '../text';

export function VoidDialog({ card, onClose }: { readonly card: GiftCard; onClose(): void }) {
  const t = useText();
  const { money } = useFormat();
  const send = useSend();
  const { toast } = useScope();
  const { formFor } = useSubmit();

  async function confirm() {
    const { lost } = await send(voidGiftCard, { code: card.code });
    await refresh(listGiftCards);
    toast(t('giftCards.void.done', { amount: money(lost) }));
    onClose();
  }

  return (
    <ActFrame title={t('giftCards.void.title')} onClose={onClose} {...formFor(confirm)}>
      <p>{t('giftCards.void.text', { code: card.code, amount: money(card.balance) })}</p>
      {card.balance < card.value && <Hint>{t('giftCards.void.spent')}</Hint>}
    </ActFrame>
  );
}
