import { useState } from 'react';
import { styled } from '../../../styles/stitches';
import { DownloadButton } from '../../blocks/file/download-button';
import { useBookWith } from '../../blocks/packages/own-packages';
import { PackageBalance } from '../../blocks/packages/package-balance';
import { Loaded } from '../../blocks/query/loaded';
import { ResendDialog } from '../../blocks/shop/resend-dialog';
import { useShopText } from '../../blocks/shop/text';
import { usePurchaseText } from '../../blocks/shop/use-purchase-text';
import { resumePayment } from '../../contract/challenges';
import { paths } from '../../contract/paths';
import { getPurchase, getPurchaseReceipt, listPurchases, resendGift } from '../../contract/shop';
import type { GiftDelivery, Purchase } from '../../contract/shop-shapes';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useGoBack } from '../../runtime/use-go-back';
import { useResumedPayment } from '../../runtime/use-paying-send';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { AlertScreen } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { FactList } from '../../ui/fact-list';
import { Hint, Row, Stack } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { GiftArt } from './gift-art';

const whileConfirming = (purchase: Purchase | undefined) => (purchase?.status === 'confirming' ? 2000 : 0);

const Code = styled('p', { fontSize: '$large', fontWeight: 600, letterSpacing: '.04em', userSelect: 'all' });

/** One purchase: right after paying, and whenever its buyer comes back to it. */
export function PurchaseScreen({ id }: { readonly id: string }) {
  const t = useShopText();
  const errorText = useErrorText();
  const goBack = useGoBack();
  const toShop = () => goBack(paths.shop);
  return (
    <Loaded
      query={useQuery(getPurchase, { id }, { refreshInterval: whileConfirming })}
      screen
      heights={[56, 200, 92]}
    >
      {(purchase) => {
        if (purchase.status === 'paid') return <Paid purchase={purchase} onBack={toShop} />;
        if (purchase.problem)
          return (
            <AlertScreen
              title={t('purchase.declined')}
              text={errorText(purchase.problem)}
              action={t('purchase.toShop')}
              onAction={toShop}
            />
          );
        return <Confirming id={id} onBack={toShop} />;
      }}
    </Loaded>
  );
}

function Confirming({ id, onBack }: { readonly id: string; onBack(): void }) {
  const t = useShopText();
  useResumedPayment(resumePayment, { saleId: id });
  return (
    <Screen
      name="shop-confirming"
      narrow
      title={t('purchase.confirming')}
      lead={t('purchase.wait')}
      onBack={onBack}
    />
  );
}

function Paid({ purchase, onBack }: { readonly purchase: Purchase; onBack(): void }) {
  const t = useShopText();
  const { money } = useFormat();
  const time = useTimeFormat();
  const send = useSend();
  const { toast } = useScope();
  const bookWith = useBookWith();
  const { nameOf, stateOf } = usePurchaseText();
  const [isResending, setResending] = useState(false);
  const { id, gift, total, refunded, reference, boughtAt } = purchase;
  const held = useQuery(listPurchases, gift ? null : {}, { once: true }).data?.packages.find(
    (each) => each.id === id,
  );
  const book = held && bookWith(held);

  async function resend(delivery: GiftDelivery) {
    toast(
      stateOf(await send(resendGift, { id, ...delivery }).finally(() => refresh(getPurchase, listPurchases))),
    );
  }

  return (
    <Screen
      name="purchase"
      narrow
      title={refunded > 0 ? nameOf(purchase) : t('purchase.thanks')}
      lead={stateOf(purchase) || (gift ? t('purchase.toGive') : held && t('purchase.ready'))}
      action={book && t('purchase.book')}
      onSubmit={() => book?.()}
      onBack={onBack}
    >
      {held && <PackageBalance held={held} />}
      {gift?.code && (
        <>
          <GiftArt value={total - refunded} to={gift.to} />
          <Stack gap={0}>
            <Hint>{t('purchase.code')}</Hint>
            <Code>{gift.code}</Code>
          </Stack>
        </>
      )}
      <FactList
        facts={[
          [t('purchase.item'), nameOf(purchase)],
          [t('gift.message'), gift?.message],
          [t('purchase.paid'), `${money(total)} · ${time(boughtAt, 'date')}`],
          [t('purchase.reference'), reference],
        ]}
      />
      <Row gap={2} wraps>
        {gift?.canChange && (
          <Button onClick={() => setResending(true)}>
            {t(gift.email ? 'resend.change' : 'resend.send')}
          </Button>
        )}
        <DownloadButton fetchFile={() => send(getPurchaseReceipt, { id })}>
          {t('purchase.receipt')}
        </DownloadButton>
      </Row>
      {gift && isResending && (
        <ResendDialog gift={gift} onResend={resend} onClose={() => setResending(false)} />
      )}
    </Screen>
  );
}
