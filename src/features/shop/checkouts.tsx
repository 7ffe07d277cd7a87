import { Redirect, useLocation } from 'wouter';
import { Loaded } from '../../blocks/query/loaded';
import { useShopText } from '../../blocks/shop/text';
import { usePurchaseText } from '../../blocks/shop/use-purchase-text';
import { getBenefits, joinMembership } from '../../contract/benefits';
import { priceOrder } from '../../contract/checkout';
import { paths } from '../../contract/paths';
import type { Shop } from '../../contract/shop';
import { buyGiftCard, buyPackage, getShop, listPurchases } from '../../contract/shop';
import { shopPaths } from '../../contract/shop-paths';
import { useHost } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useLanguage } from '../../runtime/text';
import { useGoBack } from '../../runtime/use-go-back';
import { useIdempotentSend } from '../../runtime/use-idempotent';
import { outdating, refresh, useQuery } from '../../runtime/use-query';
import { FactList } from '../../ui/fact-list';
import { Text } from '../../ui/layout';
import { GiftArt } from './gift-art';
import { Includes } from './offer-card';
import { PayScreen } from './pay-screen';
import { useGift } from './use-gift';
import { useIncludes } from './use-includes';

/** The price may have changed meanwhile, and a try with no reply may have bought it. */
const buying = outdating({ shown: [getShop], elsewhere: [listPurchases, priceOrder] });

function useCheckout(subject: string) {
  const [, navigate] = useLocation();
  return {
    send: useIdempotentSend(`${subject}/${useHost().code}`),
    language: useLanguage(),
    goBack: useGoBack(),
    // In this screen's place, so that Back does not offer to pay again.
    moveOn: (path: string) => navigate(path, { replace: true }),
  };
}

export function PackageCheckout({ shop, id }: { readonly shop: Shop; readonly id: string }) {
  const t = useShopText();
  const format = useFormat();
  const includes = useIncludes();
  const { send, language, goBack, moveOn } = useCheckout(`package/${id}`);
  const offer = shop.packages.find((each) => each.id === id);
  if (!offer || !shop.takesCards) return <Redirect to={paths.shop} replace />;
  const { price, tax } = offer;

  async function pay(cardId: string) {
    const purchase = await buying(
      send(buyPackage, { packageId: id, cardId, expectedTotal: price + tax, language }),
    );
    moveOn(shopPaths.purchase(purchase.id));
  }

  return (
    <PayScreen
      title={format.text(offer.name)}
      amounts={
        tax > 0
          ? [
              [t('pay.price'), price],
              [t('pay.tax'), tax],
            ]
          : []
      }
      total={price + tax}
      terms={t('packages.terms')}
      onPay={pay}
      onBack={() => goBack(paths.shop)}
    >
      {offer.description && <Text tone="muted">{format.text(offer.description)}</Text>}
      <Includes lines={includes.ofPackage(offer)} />
    </PayScreen>
  );
}

export function GiftCheckout({ shop }: { readonly shop: Shop }) {
  const t = useShopText();
  const { day } = usePurchaseText();
  const { order, forget } = useGift(shop);
  const { send, language, goBack, moveOn } = useCheckout('gift');
  if (!order) return <Redirect to={shopPaths.gift} replace />;
  const { value, to, from, email, message, sendOn = shop.today } = order;

  const pay = async (cardId: string) => {
    const { id, status } = await buying(send(buyGiftCard, { ...order, cardId, language }));
    moveOn(shopPaths.purchase(id));
    if (status === 'paid') forget();
  };

  return (
    <PayScreen
      title={t('gift.check')}
      total={value}
      terms={t('gift.terms')}
      onPay={pay}
      onBack={() => goBack(shopPaths.gift)}
    >
      <GiftArt value={value} to={to} />
      <FactList
        facts={[
          [t('gift.theirName'), to],
          [t('gift.email'), email],
          [
            t('gift.way'),
            !email
              ? t('gift.ownHint')
              : sendOn > shop.today
                ? t('gift.onDay', { date: day(sendOn) })
                : t('gift.atOnce'),
          ],
          [t('gift.from'), from],
          [t('gift.message'), message],
        ]}
      />
    </PayScreen>
  );
}

export function PlanCheckout({ id }: { readonly id: string }) {
  const t = useShopText();
  const format = useFormat();
  const includes = useIncludes();
  const { toast } = useScope();
  const { send, language, goBack, moveOn } = useCheckout(`membership/${id}`);

  async function join(cardId: string, expectedPrice: number) {
    const { status } = await send(joinMembership, { planId: id, cardId, expectedPrice, language }).finally(
      () => refresh(getBenefits),
    );
    if (status === 'active') toast(t('plans.joined'));
    moveOn(paths.benefits);
  }

  return (
    <Loaded query={useQuery(getBenefits, {})} screen heights={[56, 92, 140]}>
      {({ plans, membership }) => {
        const plan = plans.find((each) => each.id === id);
        if (membership || !plan) return <Redirect to={membership ? paths.benefits : paths.shop} replace />;
        return (
          <PayScreen
            title={format.text(plan.name)}
            total={plan.price}
            terms={t(`plans.terms.${plan.cycle}`, { price: format.money(plan.price) })}
            onPay={(cardId) => join(cardId, plan.price)}
            onBack={() => goBack(paths.shop)}
          >
            {plan.description && <Text tone="muted">{format.text(plan.description)}</Text>}
            <Includes lines={includes.ofPlan(plan)} />
          </PayScreen>
        );
      }}
    </Loaded>
  );
}
