import type { MouseEvent } from 'react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Card as SavedCard } from '../../contract/cards';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { Button } from '../../ui/button';
import { Card, Choice } from '../../ui/choice';
import { IconLine } from '../../ui/icon-line';
import { Hint, Stack, Text } from '../../ui/layout';
import { cardIcon } from '../../ui/more-icons';
import { Loaded } from '../query/loaded';
import { CardFrame } from './card-frame';
import { cardName, expiryOf } from './card-name';
import { RemoveCardDialog } from './remove-card-dialog';
import { useText } from './text';
import type { Payment } from './use-payment';

interface PaymentChoicesProps {
  readonly payment: Payment;
  /** A saved card that is chosen at first stands alone, until the client asks to change it. */
  readonly folds?: boolean;
  /** A further choice, which folds away with the list. */
  readonly children?: ReactNode;
}

/** Saved cards, a new card, and whatever other ways the business takes. */
export function PaymentChoices({ payment, folds, children }: PaymentChoicesProps) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const [removing, setRemoving] = useState<SavedCard>();
  const [isUnfolded, setUnfolded] = useState(!folds);
  const { options, ways, chosen, choose, frame } = payment;
  const savedCard = options.data?.cards.find(({ id }) => chosen === `card:${id}`);
  // The list must not fold up under the client, as they pick from it or their new card is saved.
  if (options.data && !savedCard && !isUnfolded) setUnfolded(true);

  function unfold({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>) {
    flushSync(() => setUnfolded(true));
    form?.querySelector<HTMLElement>('[name=payment]:checked')?.focus();
  }

  if (savedCard && !isUnfolded) {
    return (
      <Card css={{ padding: '$3 $4' }}>
        <IconLine
          icon={cardIcon}
          action={
            <Button look="link" aria-label={t('change')} onClick={unfold}>
              {shell('change')}
            </Button>
          }
        >
          <Text strong>{cardName(savedCard)}</Text>
        </IconLine>
      </Card>
    );
  }

  const way = (key: string, name: string, hint?: string | null, footer?: ReactNode) =>
    ways.has(key) && (
      <Choice key={key} name="payment" checked={key === chosen} footer={footer} onChange={() => choose(key)}>
        <Stack gap={0} css={{ paddingRight: key.startsWith('card:') ? 64 : 0 }}>
          <Text strong>{name}</Text>
          {hint && <Hint>{hint}</Hint>}
        </Stack>
      </Choice>
    );

  const removeButton = (card: SavedCard) => (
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
            const expiry = card.expiry && t('expires', { date: expiryOf(card.expiry) });
            return way(`card:${card.id}`, cardName(card), expiry, removeButton(card));
          })}
          {way('newCard', t(cards.length > 0 ? 'anotherCard' : 'newCard'), t('brands'), cardFields)}
          {way('atVisit', t('atVisit'), t('atVisitHint'))}
          {hostedCheckouts.map(({ id, name, description }) =>
            way(`hosted:${id}`, format.text(name), format.text(description)),
          )}
          {children}
          {removing && <RemoveCardDialog card={removing} onClose={() => setRemoving(undefined)} />}
        </Stack>
      )}
    </Loaded>
  );
}
