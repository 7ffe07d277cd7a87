import { type ReactNode, useState } from 'react';
import { type Card, getPaymentOptions, removeCard } from '../../contract/cards';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { FormDialog } from '../../ui/form-dialog';
import { Hint, Stack, Text } from '../../ui/layout';
import { useSubmit } from '../form/use-submit';
import { Loaded } from '../query/loaded';
import { CardFrame } from './card-frame';
import { cardName } from './card-name';
import { useText } from './text';
import type { Payment } from './use-payment';

/** Saved cards, a new card, and whatever other ways the business takes. */
export function PaymentChoices({ payment }: { readonly payment: Payment }) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const [removing, setRemoving] = useState<Card>();
  const { options, ways, chosen, choose, frame } = payment;

  const way = (key: string, name: string, hint?: string | null, footer?: ReactNode) =>
    ways.has(key) && (
      <Choice key={key} name="payment" checked={key === chosen} footer={footer} onChange={() => choose(key)}>
        <Stack gap={0} css={{ paddingRight: key.startsWith('card:') ? 64 : 0 }}>
          <Text strong>{name}</Text>
          {hint && <Hint>{hint}</Hint>}
        </Stack>
      </Choice>
    );

  const removeButton = (card: Card) => (
    <Button
      look="link"
      css={{ position: 'absolute', top: '$4', right: '$4' }}
      aria-label={t('remove.label', { card: cardName(card) })}
      onClick={() => setRemoving(card)}
    >
      {shell('remove')}
    </Button>
  );

  const cardFields = chosen === 'newCard' && (
    <Stack css={{ padding: '0 $4 $4' }}>
      <CardFrame ref={frame} />
    </Stack>
  );

  return (
    <Loaded query={options} heights={[260, 78]}>
      {({ cards, hostedCheckouts }) => (
        <Stack gap={3}>
          {cards.map((card) => {
            const expiry = card.expiry && t('expires', { date: card.expiry.split('-').reverse().join('/') });
            return way(`card:${card.id}`, cardName(card), expiry, removeButton(card));
          })}
          {way('newCard', t(cards.length > 0 ? 'anotherCard' : 'newCard'), t('brands'), cardFields)}
          {way('atVisit', t('atVisit'), t('atVisitHint'))}
          {hostedCheckouts.map(({ id, name, description }) =>
            way(`hosted:${id}`, format.text(name), format.text(description)),
          )}
          {removing && <RemoveCardDialog card={removing} onClose={() => setRemoving(undefined)} />}
        </Stack>
      )}
    </Loaded>
  );
}

function RemoveCardDialog({ card, onClose }: { readonly card: Card; onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { run, form } = useSubmit();

  const remove = () =>
    run(async () => {
      await send(removeCard, { cardId: card.id });
      await refresh(getPaymentOptions);
      onClose();
    });

  return (
    <FormDialog
      title={t('remove.title')}
      action={shell('remove')}
      dismiss={shell('cancel')}
      onClose={onClose}
      onSubmit={remove}
      {...form}
    >
      <Text>{t('remove.text', { card: cardName(card) })}</Text>
    </FormDialog>
  );
}
