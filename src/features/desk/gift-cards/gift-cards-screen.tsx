import { useState } from 'react';
import { Loaded } from '../../../blocks/query/loaded';
import { Pager } from '../../../blocks/query/pager';
import { ConfirmDialog } from '../../../blocks/submit/confirm-dialog';
import { type GiftCard, listGiftCards, voidGiftCard } from '../../../contract/desk/gift-cards';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useShellText } from '../../../runtime/shell-text';
import { useDay } from '../../../runtime/use-day';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { Hint, Stack } from '../../../ui/layout';
import { checkIcon, tagIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Spoken } from '../../../ui/spoken';
import { Table } from '../../../ui/table';
import { useSettled } from '../../../ui/use-settled';
import { useClinicTime } from '../context';
import { SearchBox } from '../search-box';
import { useText } from '../text';
import { IssueDialog } from './issue-dialog';

export function GiftCardsScreen() {
  const t = useText();
  const shell = useShellText();
  const { money } = useFormat();
  const send = useSend();
  const { toast } = useScope();
  const [{ typed, page }, setView] = useState({ typed: '', page: 1 });
  const search = useSettled(typed).trim();
  const query = useQuery(listGiftCards, { search, page }, { keepPreviousData: true });
  const [issuing, setIssuing] = useState(false);
  const [issued, setIssued] = useState<GiftCard>();
  const [voiding, setVoiding] = useState<GiftCard>();

  function show(card: GiftCard) {
    setIssued(card);
    setIssuing(false);
    setView({ typed: '', page: 1 });
  }

  function askToVoid(card: GiftCard) {
    setIssued(undefined);
    setVoiding(card);
  }

  async function makeVoid({ code }: GiftCard) {
    const { lost } = await send(voidGiftCard, { code });
    await refresh(listGiftCards);
    toast(t('giftCards.void.done', { amount: money(lost) }));
  }

  return (
    <Screen
      name="gift-cards"
      title={t('giftCards.title')}
      action={t('giftCards.issue')}
      onSubmit={() => setIssuing(true)}
    >
      <Stack css={{ maxWidth: 480 }}>
        <SearchBox
          label={t('giftCards.find')}
          value={typed}
          onType={(text) => setView({ typed: text, page: 1 })}
        />
      </Stack>
      <div role="status">
        {issued && (
          <Notice tone="accent" icon={checkIcon}>
            {t('giftCards.issued', { code: issued.code, amount: money(issued.value) })}
          </Notice>
        )}
      </div>
      <Loaded query={query} heights={[44, 44, 44]}>
        {({ giftCards, total, pageSize }) => (
          <>
            {total > 0 && <CardTable cards={giftCards} onVoid={askToVoid} />}
            {total === 0 && !search && (
              <EmptyState icon={tagIcon} title={t('giftCards.none.title')} text={t('giftCards.none.text')} />
            )}
            <Pager
              page={page}
              size={pageSize}
              total={total}
              onPage={(next) => setView({ typed, page: next })}
            />
          </>
        )}
      </Loaded>
      <Spoken>{query.data?.total === 0 && search && <Hint>{t('giftCards.noMatch')}</Hint>}</Spoken>
      {issuing && <IssueDialog onIssued={show} onClose={() => setIssuing(false)} />}
      {voiding && (
        <ConfirmDialog
          title={t('giftCards.void.title')}
          dismiss={shell('back')}
          onConfirm={() => makeVoid(voiding)}
          onClose={() => setVoiding(undefined)}
        >
          <p>{t('giftCards.void.text', { code: voiding.code, amount: money(voiding.balance) })}</p>
          {voiding.balance < voiding.value && <Hint>{t('giftCards.void.spent')}</Hint>}
        </ConfirmDialog>
      )}
    </Screen>
  );
}

function CardTable({ cards, onVoid }: { readonly cards: GiftCard[]; onVoid(card: GiftCard): void }) {
  const t = useText();
  const { money } = useFormat();
  const time = useClinicTime();
  const day = useDay();
  const voidButton = (card: GiftCard) => (
    <Button
      look="link"
      aria-label={`${t('giftCards.void.label')} (${card.code})`}
      onClick={() => onVoid(card)}
    >
      {t('giftCards.void.label')}
    </Button>
  );

  return (
    <Table
      label={t('giftCards.title')}
      rows={cards}
      keyOf={({ code }) => code}
      columns={[
        [t('giftCards.code'), ({ code }) => code],
        [t('fields.amount'), ({ value }) => money(value)],
        [t('giftCards.balance'), ({ balance }) => money(balance)],
        [t('giftCards.until'), ({ until }) => until && day(until)],
        [
          t('giftCards.issuedBy'),
          ({ issuedBy, issuedAt }) => [issuedBy, time(issuedAt, 'date')].filter(Boolean).join(' · '),
        ],
        [t('fields.note'), ({ note }) => note],
        [
          t('giftCards.action'),
          (card) => (card.isVoid ? <Badge>{t('giftCards.void.badge')}</Badge> : voidButton(card)),
        ],
      ]}
    />
  );
}
