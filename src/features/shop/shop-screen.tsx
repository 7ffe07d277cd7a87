import { useLocation } from 'wouter';
import { medium, styled } from '../../../styles/stitches';
import { GoButton } from '../../blocks/navigation/go-button';
import { OwnPackages } from '../../blocks/packages/own-packages';
import { Loaded } from '../../blocks/query/loaded';
import { useShopText } from '../../blocks/shop/text';
import { usePurchaseText } from '../../blocks/shop/use-purchase-text';
import type { Benefits } from '../../contract/benefits';
import { getBenefits } from '../../contract/benefits';
import { paths } from '../../contract/paths';
import type { Shop } from '../../contract/shop';
import { getShop, listPurchases } from '../../contract/shop';
import { shopPaths } from '../../contract/shop-paths';
import { useClientId, useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { CardButton } from '../../ui/choice';
import { EmptyState } from '../../ui/empty-state';
import { Icon, rightIcon } from '../../ui/icon';
import { Hint, Stack, Text } from '../../ui/layout';
import { tagIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { GiftArt } from './gift-art';
import { OfferCard, Shelf } from './offer-card';
import { useIncludes } from './use-includes';

const Feature = styled('div', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '$5 $8',
  padding: '$5',
  borderRadius: '$card',
  background: '$tint',
  h3: { fontSize: '$large' },
  [medium]: { padding: '$8' },
});

export function ShopScreen() {
  const t = useShopText();
  const shell = useShellText();
  const { business } = useWidget();
  const shop = useQuery(getShop, {});
  const benefits = useQuery(getBenefits, {});
  return (
    <Screen name="shop" title={shell('shop')} lead={t('lead', { business: business.name })}>
      <OwnPackages />
      <Loaded query={shop} heights={[240, 340]}>
        {(goods) => (
          <Loaded query={benefits} heights={[240, 340]}>
            {(standing) => <Goods shop={goods} benefits={standing} />}
          </Loaded>
        )}
      </Loaded>
      <OwnPurchases />
    </Screen>
  );
}

function Goods({
  shop: { packages, giftCards, takesCards },
  benefits: { plans, membership },
}: {
  readonly shop: Shop;
  readonly benefits: Benefits;
}) {
  const t = useShopText();
  const shell = useShellText();
  const format = useFormat();
  const includes = useIncludes();
  const { phone } = useWidget().business;
  const tag = (cents: number) => format.money(cents, 'tag');
  const opener = (label: string, name: string, path: string) => (
    <GoButton aria-label={`${label}: ${name}`} to={path}>
      {label}
    </GoButton>
  );

  if (!giftCards && packages.length + plans.length === 0)
    return <EmptyState icon={tagIcon} title={t('empty.title')} text={t('empty.text', { phone })} />;

  return (
    <>
      {giftCards && (
        <Feature>
          <GiftArt />
          <Stack gap={3} start css={{ flex: '1 1 220px' }}>
            <Stack gap={1}>
              <h3>{t('gift.pitch')}</h3>
              <Text size="small">
                {t('gift.about', { least: tag(giftCards.least), most: tag(giftCards.most) })}
              </Text>
            </Stack>
            <GoButton look="primary" to={shopPaths.gift}>
              {t('gift.open')}
            </GoButton>
          </Stack>
        </Feature>
      )}
      {packages.length > 0 && (
        <Section title={t('packages.title')}>
          <Hint>{takesCards ? t('packages.lead') : t('packages.atDesk', { phone })}</Hint>
          <Shelf>
            {packages.map((offer) => (
              <OfferCard
                key={offer.id}
                name={format.text(offer.name)}
                description={format.text(offer.description)}
                photo={format.picture(offer.photo)}
                includes={includes.ofPackage(offer)}
                price={tag(offer.price)}
                terms={offer.tax > 0 ? t('packages.plusTax') : ''}
                badge={
                  offer.worth > offer.price && t('packages.save', { amount: tag(offer.worth - offer.price) })
                }
              >
                {takesCards &&
                  opener(t('packages.buy'), format.text(offer.name), shopPaths.package(offer.id))}
              </OfferCard>
            ))}
          </Shelf>
        </Section>
      )}
      {plans.length > 0 && (
        <Section
          title={shell('memberships')}
          action={
            membership && (
              <GoButton look="link" to={paths.benefits}>
                {t('plans.manage')}
              </GoButton>
            )
          }
        >
          <Shelf>
            {plans.map((plan) => (
              <OfferCard
                key={plan.id}
                name={format.text(plan.name)}
                description={format.text(plan.description)}
                includes={includes.ofPlan(plan)}
                price={tag(plan.price)}
                terms={t(`plans.per.${plan.cycle}`)}
                badge={membership?.plan.id === plan.id && t('plans.yours')}
              >
                {!membership && opener(t('plans.join'), format.text(plan.name), shopPaths.plan(plan.id))}
              </OfferCard>
            ))}
          </Shelf>
        </Section>
      )}
    </>
  );
}

function OwnPurchases() {
  const t = useShopText();
  const { money } = useFormat();
  const time = useTimeFormat();
  const { nameOf, stateOf } = usePurchaseText();
  const [, navigate] = useLocation();
  const { purchases = [] } = useQuery(listPurchases, useClientId() ? {} : null).data ?? {};
  if (purchases.length === 0) return null;
  return (
    <Section title={t('purchase.own')}>
      {purchases.map((purchase) => (
        <CardButton
          key={purchase.id}
          type="button"
          pickable
          onClick={() => navigate(shopPaths.purchase(purchase.id))}
        >
          <Stack as="span" gap={0} grow>
            <Text as="span" strong>
              {nameOf(purchase)}
            </Text>
            <Hint as="span">
              {time(purchase.boughtAt, 'date')} · {money(purchase.total)}
            </Hint>
            <Hint as="span">{stateOf(purchase)}</Hint>
          </Stack>
          <Icon path={rightIcon} />
        </CardButton>
      ))}
    </Section>
  );
}
