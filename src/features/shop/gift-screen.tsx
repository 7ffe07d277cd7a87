import { Redirect, useLocation } from 'wouter';
import { styled } from '../../../styles/stitches';
import { useShopText } from '../../blocks/shop/text';
import { useSubmit } from '../../blocks/submit/use-submit';
import { paths } from '../../contract/paths';
import type { Shop } from '../../contract/shop';
import { shopPaths } from '../../contract/shop-paths';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useGoBack } from '../../runtime/use-go-back';
import { FieldGroup, TextAreaField, TextField } from '../../ui/field';
import { Hint } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { Screen } from '../../ui/screen';
import { GiftArt } from './gift-art';
import { useGift } from './use-gift';

const Pills = styled('div', { display: 'flex', flexWrap: 'wrap', gap: '$2', label: { flex: '1 1 auto' } });

type TextName = 'value' | 'to' | 'email' | 'sendOn' | 'from' | 'message';

/** Makes up a gift card. It needs no sign-in. */
export function GiftScreen({ shop }: { readonly shop: Shop }) {
  const t = useShopText();
  const shell = useShellText();
  const { money } = useFormat();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const gift = useGift(shop);
  const { formFor, field } = useSubmit({
    value: t('gift.ownAmount'),
    to: t('gift.theirName'),
    email: t('gift.email'),
    sendOn: t('gift.sendOn'),
    from: t('gift.from'),
    message: t('gift.message'),
  });
  if (!shop.giftCards) return <Redirect to={paths.shop} replace />;
  const { amounts, least, most } = shop.giftCards;

  const kept = (name: TextName) => ({
    ...field(name),
    value: gift.read(name),
    onChange: ({ target }: { target: { value: string } }) => gift.type(name, target.value),
  });

  function next() {
    gift.check();
    navigate(shopPaths.payForGift);
  }

  return (
    <Screen
      name="gift-card"
      narrow
      title={t('gift.open')}
      action={shell('continue')}
      onBack={() => goBack(paths.shop)}
      {...formFor(next)}
    >
      <GiftArt
        value={gift.value && gift.value <= most ? gift.value : undefined}
        to={gift.read('to').trim()}
      />
      {amounts.length > 0 && (
        <FieldGroup name="amount" label={t('gift.amount')}>
          <Pills>
            {amounts.map((amount) => (
              <Pill
                key={amount}
                part="choice"
                name="amount"
                checked={gift.preset === amount}
                onChange={() => gift.type('amount', String(amount))}
              >
                {money(amount, 'tag')}
              </Pill>
            ))}
            <Pill
              part="choice"
              name="amount"
              checked={!gift.preset}
              onChange={() => gift.type('amount', 'own')}
            >
              {t('gift.other')}
            </Pill>
          </Pills>
        </FieldGroup>
      )}
      {!gift.preset && (
        <TextField
          {...kept('value')}
          hint={t('gift.range', { least: money(least, 'tag'), most: money(most, 'tag') })}
          inputMode="decimal"
          autoComplete="off"
        />
      )}
      <FieldGroup name="way" label={t('gift.way')}>
        <Pills>
          {(['mail', 'own'] as const).map((way) => (
            <Pill
              key={way}
              part="choice"
              name="way"
              checked={gift.isMailed === (way === 'mail')}
              onChange={() => gift.type('way', way)}
            >
              {t(`gift.ways.${way}`)}
            </Pill>
          ))}
        </Pills>
      </FieldGroup>
      <TextField {...kept('to')} optional maxLength={60} autoComplete="off" />
      {gift.isMailed ? (
        <>
          <TextField {...kept('email')} type="email" autoComplete="off" />
          <TextField
            {...kept('sendOn')}
            type="date"
            optional
            hint={t('gift.sendOnHint')}
            min={shop.today}
            max={gift.lastDay}
          />
          <TextField
            {...kept('from')}
            optional
            hint={t('gift.fromHint')}
            maxLength={60}
            autoComplete="name"
          />
          <TextAreaField {...kept('message')} optional maxLength={300} />
        </>
      ) : (
        <Hint>{t('gift.ownHint')}</Hint>
      )}
    </Screen>
  );
}
