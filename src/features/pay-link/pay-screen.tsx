import { useRef, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type texts from '../../../locales/en/pay-link.json';
import { AmountList } from '../../blocks/bill/bill-table';
import { TipPills, tipChoiceFor, useTypedTip } from '../../blocks/checkout/tip-pills';
import type { CardFrameHandle } from '../../blocks/payment/card-frame';
import { CardFrame } from '../../blocks/payment/card-frame';
import { cardName } from '../../blocks/payment/card-name';
import { isBrokenLink } from '../../blocks/query/broken-link';
import { Loaded } from '../../blocks/query/loaded';
import { readAmount } from '../../blocks/submit/read-amount';
import { Objection, useSubmit } from '../../blocks/submit/use-submit';
import { ApiError } from '../../client/api-error';
import type { LinkedBill } from '../../contract/pay-link';
import { openPayLink, payByLink } from '../../contract/pay-link';
import { percentOf } from '../../domain/pricing/cents';
import { useFormat } from '../../runtime/format';
import { defineText } from '../../runtime/text';
import { usePayingSend } from '../../runtime/use-paying-send';
import { outdating, useQuery } from '../../runtime/use-query';
import { AlertScreen } from '../../ui/alert-screen';
import { Choice } from '../../ui/choice';
import { FieldGroup, TextField } from '../../ui/field';
import { Hint, Stack, Text } from '../../ui/layout';
import { checkIcon, clockIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';

const useText = defineText<typeof texts>(
  'pay-link',
  (language) => import(`../../../locales/${language}/pay-link.json`),
);

const changing = outdating({ shown: [openPayLink] });

/** Where a link to pay leads. Opening it changes nothing, since mail scanners open it too. */
export function PayScreen() {
  const t = useText();
  const token = useLocationProperty(() => location.hash.slice(1));
  const query = useQuery(openPayLink, token ? { token } : null, {
    refreshInterval: (bill) => (bill?.state === 'paying' || bill?.state === 'challenged' ? 3000 : 0),
  });

  if (isBrokenLink(token, query)) return <AlertScreen title={t('expired.title')} text={t('expired.text')} />;
  return (
    <Loaded query={query} screen heights={[56, 120, 180]}>
      {(bill) =>
        bill.state === 'owing' ? (
          <Payment bill={bill} token={token} />
        ) : (
          <Outcome key={bill.state} state={bill.state} bill={bill} token={token} />
        )
      }
    </Loaded>
  );
}

interface OutcomeProps {
  readonly state: Exclude<LinkedBill['state'], 'owing'>;
  readonly bill: LinkedBill;
  readonly token: string;
}

function Outcome({ state, bill: { reference, left }, token }: OutcomeProps) {
  const t = useText();
  const send = usePayingSend();
  const { formFor } = useSubmit();
  const resume = () => changing(send(payByLink, { token, expectedAmount: left }));
  return (
    <Screen
      name={`pay-link-${state}`}
      narrow
      title={t(`${state}.title`)}
      lead={t('reference', { reference })}
      action={state === 'challenged' && t('challenged.action')}
      {...formFor(resume)}
    >
      <Notice tone="accent" icon={state === 'paid' ? checkIcon : clockIcon}>
        {t(`${state}.text`)}
      </Notice>
    </Screen>
  );
}

function Payment({
  bill: { reference, left, tip, card },
  token,
}: {
  readonly bill: LinkedBill;
  readonly token: string;
}) {
  const t = useText();
  const { money } = useFormat();
  const send = usePayingSend();
  const { formFor } = useSubmit();
  const { label, read } = useTypedTip(tip?.of ?? 0);
  const frame = useRef<CardFrameHandle>(null);
  const [choice, choose] = useState(tip ? tipChoiceFor(tip.amount, tip.of) : 0);
  const [typed, setTyped] = useState(tip?.amount ? (tip.amount / 100).toFixed(2) : '');
  // A new card becomes the visit's own once it is saved, so trying again does not save it twice.
  const ownName = card && cardName(card);
  const [passedOver, setPassedOver] = useState<string | null>(null);
  const wantsNew = passedOver !== null && passedOver === ownName;
  const isNewCard = wantsNew || !card;
  const given = !tip ? 0 : choice === 'other' ? (readAmount(typed) ?? 0) : percentOf(tip.of, choice);
  // Part of a tip that is on the bill may have been paid at the desk.
  const owed = left - (tip?.amount ?? 0);
  const total = owed + given;

  async function pay() {
    if (choice === 'other') read(typed);
    if (total <= 0) throw new Objection({ field: 'tip', message: t('tipPaid', { amount: money(-owed) }) });
    const cardToken = isNewCard ? await frame.current?.tokenize() : undefined;
    if (isNewCard && !cardToken) return;
    const input = {
      token,
      tip: tip ? given : undefined,
      expectedAmount: total,
      cardToken: cardToken ?? undefined,
    };
    if ((await changing(send(payByLink, input))).isDeclined) throw new ApiError('payment.declined');
  }

  return (
    <Screen
      name="pay-link"
      narrow
      title={t('title')}
      lead={t('reference', { reference })}
      action={t('action', { amount: money(Math.max(0, total)) })}
      {...formFor(pay)}
    >
      <AmountList
        entries={[
          { label: t('left'), amount: owed },
          ...(given > 0 ? [{ label: t('tip'), amount: given }] : []),
          { label: t('total'), amount: total, look: 'sum' },
        ]}
      />
      {tip && (
        <TipPills chosen={choice} onChoose={choose}>
          <TextField
            name="tipAmount"
            label={label}
            inputMode="decimal"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </TipPills>
      )}
      {card && (
        <FieldGroup name="card" label={t('payWith')}>
          <Stack gap={2}>
            {[false, true].map((isNew) => (
              <Choice
                key={String(isNew)}
                name="card"
                checked={wantsNew === isNew}
                onChange={() => setPassedOver(isNew ? ownName : null)}
              >
                <Text strong>{isNew ? t('anotherCard') : ownName}</Text>
              </Choice>
            ))}
          </Stack>
        </FieldGroup>
      )}
      {isNewCard && (
        <Stack gap={2}>
          <CardFrame ref={frame} />
          <Hint>{t('saved')}</Hint>
        </Stack>
      )}
    </Screen>
  );
}
