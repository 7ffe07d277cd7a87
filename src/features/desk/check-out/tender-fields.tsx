import { cardName } from '../../../blocks/payment/card-name';
import type { DeskBill } from '../../../contract/desk/visit-bill';
import { useFormat } from '../../../runtime/format';
import { Button } from '../../../ui/button';
import { CheckField, FieldGroup, FieldRow, TextField } from '../../../ui/field';
import { Hint, Row, Text } from '../../../ui/layout';
import { Pill } from '../../../ui/pill';
import { useBillText } from './text';
import type { Tenders } from './use-tenders';

export function TenderFields({ bill, tenders }: { readonly bill: DeskBill; readonly tenders: Tenders }) {
  const t = useBillText();
  const { money } = useFormat();
  const { typed, type, others, key, way, card, parts, rest, cash, change, question, hasAgreed } = tenders;
  const { client } = bill.booking;
  const ways = [
    ...bill.cards.map((each) => [each.id, cardName(each)] as const),
    ...others.map((each) => [each, t(`ways.${each}`)] as const),
  ];

  const amountField = (name: 'cash' | 'terminal' | 'handed') => (
    <TextField
      key={name}
      name={name}
      label={t(`pay.${name}`)}
      optional={name === 'handed'}
      inputMode="decimal"
      autoComplete="off"
      value={typed[name] ?? ''}
      onChange={({ target }) => type({ [name]: target.value })}
    />
  );

  return (
    <>
      {typed.isSplit && <FieldRow>{parts.map(amountField)}</FieldRow>}
      <FieldGroup
        name="way"
        label={typed.isSplit ? t('pay.restWith', { amount: money(Math.max(0, rest)) }) : t('pay.with')}
      >
        <Row gap={2} wraps css={{ label: { flex: '1 1 40%' } }}>
          {ways.map(([each, label]) => (
            <Pill key={each} name="way" checked={key === each} onChange={() => type({ way: each })}>
              {label}
            </Pill>
          ))}
        </Row>
      </FieldGroup>
      {!typed.isSplit && (
        <Button look="link" css={{ alignSelf: 'flex-start' }} onClick={() => type({ isSplit: true })}>
          {t('pay.split')}
        </Button>
      )}
      {way === 'terminal' && <Hint>{t('pay.terminalHint')}</Hint>}
      {way === 'link' && <Hint>{t(client.email ? 'link.hint' : 'link.hintNoEmail')}</Hint>}
      {cash > 0 && amountField('handed')}
      <div role="status">
        {change > 0 && <Text strong>{t('pay.change', { amount: money(change) })}</Text>}
      </div>
      {card && question && (
        <CheckField
          name="hasAgreed"
          hint={card.agreed > 0 ? t('saySo.above', { amount: money(card.agreed) }) : t('saySo.none')}
          label={t('saySo.label', { name: client.name, amount: money(rest), card: cardName(card) })}
          checked={hasAgreed}
          onChange={({ target }) => type({ agreedTo: target.checked ? question : '' })}
        />
      )}
    </>
  );
}
