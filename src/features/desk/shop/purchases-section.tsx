import { useState } from 'react';
import { hairline } from '../../../../styles/stitches';
import { PackageBalance } from '../../../blocks/packages/package-balance';
import { QueryFailure } from '../../../blocks/query/loaded';
import { ResendDialog } from '../../../blocks/shop/resend-dialog';
import { useShopText } from '../../../blocks/shop/text';
import { usePurchaseText } from '../../../blocks/shop/use-purchase-text';
import { ConfirmDialog } from '../../../blocks/submit/confirm-dialog';
import type { HeldPackage } from '../../../contract/bill';
import type { DeskClient } from '../../../contract/desk/clients';
import { endDeskPackage, getDeskPurchases, resendDeskGift } from '../../../contract/desk/shop';
import type { Purchase } from '../../../contract/shop-shapes';
import { may } from '../../../domain/permissions';
import { useFormat } from '../../../runtime/format';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { ItemRow } from '../../../ui/item-row';
import { Row, Stack } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { POLL, useClinicTime, useDesk } from '../context';
import { Halves } from '../halves';
import { SaleSection } from '../sale/sale-section';
import { changingPurchases } from './changing';
import { SellGiftCardDialog, SellPackageDialog } from './sell-dialogs';
import { useDeskShopText } from './text';

/** A section for a client's page: their packages, what they have bought, and selling them more. */
export function PurchasesSection({ client }: { readonly client: DeskClient }) {
  const t = useDeskShopText();
  const format = useFormat();
  const shell = useShellText();
  const send = useSend();
  const { staff } = useDesk();
  const query = useQuery(getDeskPurchases, { id: client.id }, POLL);
  const [selling, sell] = useState<'package' | 'giftCard'>();
  const [ending, end] = useState<HeldPackage>();
  const { packages = [], purchases = [], offers = [] } = query.data ?? {};
  const sellsGifts = may(staff, 'giftCards.issue');
  if (!query.error && !sellsGifts && packages.length + purchases.length + offers.length === 0) return null;

  const endButton = (held: HeldPackage) =>
    may(staff, 'payments.refund') && (
      <Button
        look="link"
        aria-label={`${t('end.label')} (${format.text(held.name)})`}
        onClick={() => end(held)}
      >
        {t('end.label')}
      </Button>
    );

  return (
    <Section title={t('title')}>
      <QueryFailure query={query} />
      {packages.length > 0 && (
        <Halves>
          {packages.map((held) => (
            <PackageBalance key={held.id} held={held} action={endButton(held)} />
          ))}
        </Halves>
      )}
      {purchases.map((purchase) => (
        <PurchaseRow key={purchase.id} purchase={purchase} />
      ))}
      <Row gap={2} wraps>
        {offers.length > 0 && <Button onClick={() => sell('package')}>{t('sellPackage')}</Button>}
        {sellsGifts && <Button onClick={() => sell('giftCard')}>{t('sellGiftCard')}</Button>}
      </Row>
      {selling === 'package' && (
        <SellPackageDialog client={client} offers={offers} onClose={() => sell(undefined)} />
      )}
      {selling === 'giftCard' && <SellGiftCardDialog client={client} onClose={() => sell(undefined)} />}
      {ending && (
        <ConfirmDialog
          title={t('end.label')}
          dismiss={shell('back')}
          onConfirm={() => changingPurchases(send(endDeskPackage, { id: ending.id }))}
          onClose={() => end(undefined)}
        >
          <p>{t('end.text', { name: format.text(ending.name) })}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}

function PurchaseRow({ purchase }: { readonly purchase: Purchase }) {
  const t = useDeskShopText();
  const words = useShopText();
  const { money } = useFormat();
  const time = useClinicTime();
  const send = useSend();
  const { nameOf, stateOf } = usePurchaseText();
  const [isOpen, setOpen] = useState(false);
  const [isResending, setResending] = useState(false);
  const { id, kind, status, gift, reference, boughtAt, total } = purchase;
  const facts = [reference, time(boughtAt, 'date'), money(total), gift?.code, stateOf(purchase)];

  return (
    <Stack gap={3}>
      <ItemRow title={nameOf(purchase)} hint={facts.filter(Boolean).join(' · ')}>
        <Button
          look="link"
          aria-expanded={isOpen}
          aria-label={`${t('details')} (${reference})`}
          onClick={() => setOpen(!isOpen)}
        >
          {t('details')}
        </Button>
      </ItemRow>
      {isOpen && (
        <Stack css={{ padding: '0 0 $3 $4', borderLeft: hairline }}>
          {status === 'paid' && gift?.code && gift.canChange && (
            <Row>
              <Button onClick={() => setResending(true)}>
                {words(gift.email ? 'resend.change' : 'resend.send')}
              </Button>
            </Row>
          )}
          <SaleSection saleId={id} refundNote={t(`refund.${kind}`)} />
        </Stack>
      )}
      {gift && isResending && (
        <ResendDialog
          gift={gift}
          onResend={(delivery) => changingPurchases(send(resendDeskGift, { id, ...delivery }))}
          onClose={() => setResending(false)}
        />
      )}
    </Stack>
  );
}
