import { readAmount } from '../../../blocks/submit/read-amount';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { type GiftCard, issueGiftCard, listGiftCards } from '../../../contract/desk/gift-cards';
import { useIdempotentSend } from '../../../runtime/use-idempotent';
import { refresh } from '../../../runtime/use-query';
import { FieldRow, TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint } from '../../../ui/layout';
import { MailLanguageField } from '../clients/mail-language-field';
import { useText } from '../text';

export function IssueDialog({ onIssued, onClose }: { onIssued(card: GiftCard): void; onClose(): void }) {
  const t = useText();
  const send = useIdempotentSend();
  const { formFor, field } = useSubmit({
    value: t('fields.amount'),
    until: t('giftCards.until'),
    note: t('fields.note'),
    email: t('giftCards.mailTo'),
  });

  async function issue(values: Record<string, FormDataEntryValue>) {
    const value = readAmount(String(values.value));
    if (!value) throw new Objection({ field: 'value', message: t('giftCards.badAmount') });
    const typed = { ...values, value, until: values.until || undefined, email: values.email || undefined };
    const card = await send(issueGiftCard, readForm(issueGiftCard.input, typed));
    await refresh(listGiftCards);
    onIssued(card);
  }

  return (
    <FormDialog title={t('giftCards.issue')} onClose={onClose} {...formFor(issue)}>
      <Hint>{t('giftCards.hint')}</Hint>
      <FieldRow>
        <TextField {...field('value')} inputMode="decimal" autoComplete="off" />
        <TextField {...field('until')} optional type="date" />
      </FieldRow>
      <TextField {...field('note')} optional autoComplete="off" />
      <TextField {...field('email')} optional type="email" autoComplete="off" />
      <MailLanguageField />
    </FormDialog>
  );
}
