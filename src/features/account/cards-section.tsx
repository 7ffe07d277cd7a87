import { useRef, useState } from 'react';
import { CardFrame, type CardFrameHandle } from '../../blocks/payment/card-frame';
import { cardName, expiryOf } from '../../blocks/payment/card-name';
import { RemoveCardDialog } from '../../blocks/payment/remove-card-dialog';
import { useText as usePaymentText } from '../../blocks/payment/text';
import { QueryFailure } from '../../blocks/query/loaded';
import { useSubmit } from '../../blocks/submit/use-submit';
import { type Card, getPaymentOptions, saveCard } from '../../contract/cards';
import { useShellText } from '../../runtime/shell-text';
import { usePayingSend } from '../../runtime/use-paying-send';
import { refresh, useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/form-dialog';
import { ItemRow } from '../../ui/item-row';
import { Hint } from '../../ui/layout';
import { Section } from '../../ui/section';
import { useText } from './text';

export function CardsSection() {
  const t = useText();
  const payment = usePaymentText();
  const shell = useShellText();
  const query = useQuery(getPaymentOptions, {});
  const [dialog, setDialog] = useState<Card | 'add'>();
  const close = () => setDialog(undefined);
  if (!query.data?.takesCards) return <QueryFailure query={query} />;
  const { cards } = query.data;

  return (
    <Section
      title={t('cards.title')}
      action={
        <Button look="link" onClick={() => setDialog('add')}>
          {t('cards.add')}
        </Button>
      }
    >
      {cards.length === 0 && <Hint>{t('cards.none')}</Hint>}
      {cards.map((card) => (
        <ItemRow
          key={card.id}
          title={cardName(card)}
          hint={card.expiry && payment('expires', { date: expiryOf(card.expiry) })}
        >
          <Button
            look="link"
            aria-label={payment('remove.label', { card: cardName(card) })}
            onClick={() => setDialog(card)}
          >
            {shell('remove')}
          </Button>
        </ItemRow>
      ))}
      {dialog === 'add' ? (
        <AddCardDialog onClose={close} />
      ) : (
        dialog && <RemoveCardDialog card={dialog} onClose={close} />
      )}
    </Section>
  );
}

function AddCardDialog({ onClose }: { onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = usePayingSend();
  const frame = useRef<CardFrameHandle>(null);
  const { formFor } = useSubmit();

  async function save() {
    const token = await frame.current?.tokenize();
    if (!token) return;
    await send(saveCard, { token });
    await refresh(getPaymentOptions);
    onClose();
  }

  return (
    <FormDialog title={t('cards.add')} action={shell('save')} onClose={onClose} {...formFor(save)}>
      <CardFrame ref={frame} />
    </FormDialog>
  );
}
