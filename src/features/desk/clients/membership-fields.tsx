import { PackageUse } from '../../../blocks/packages/package-use';
import type { Quote } from '../../../contract/checkout';
import { useErrorText } from '../../../runtime/error-text';
import { useFormat } from '../../../runtime/format';
import { CheckField, TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { useText } from '../text';

interface MembershipUse {
  useMembership: boolean;
  usePackages: boolean;
  credits: number;
}

interface MembershipFieldsProps {
  readonly quote: Quote;
  readonly use: MembershipUse;
  onChange(use: MembershipUse): void;
}

/** What a client on the phone can spend on this visit, of a membership or a package. */
export function MembershipFields({ quote, use, onChange }: MembershipFieldsProps) {
  const t = useText();
  const format = useFormat();
  const errorText = useErrorText();
  const { allowance, bill, usableCredits, creditsProblem } = quote;
  const { count = 0, value = 0 } = allowance?.credits ?? {};
  const isIncluded = allowance?.services.some(
    (service) => service.count > 0 && bill.lines.some(({ id }) => id === service.id),
  );

  return (
    <>
      {!!quote.packages?.length && (
        <PackageUse
          packages={quote.packages}
          isUsed={use.usePackages}
          onChange={(usePackages) => onChange({ ...use, usePackages })}
        />
      )}
      {allowance && isIncluded && (
        <CheckField
          name="useMembership"
          label={t('book.useServices', { plan: format.text(allowance.name) })}
          checked={use.useMembership}
          onChange={({ target }) => onChange({ ...use, useMembership: target.checked })}
        />
      )}
      {(count > 0 || use.credits > 0) && (
        <TextField
          name="credits"
          label={t('book.credits')}
          hint={
            count > 0
              ? t('book.creditsHint', {
                  left: count,
                  value: format.money(value, 'tag'),
                  usable: usableCredits,
                })
              : undefined
          }
          optional
          inputMode="numeric"
          autoComplete="off"
          maxLength={5}
          value={use.credits || ''}
          onChange={({ target }) => onChange({ ...use, credits: Number(target.value.replace(/\D/g, '')) })}
        />
      )}
      {creditsProblem && <Notice tone="danger">{errorText(creditsProblem)}</Notice>}
    </>
  );
}
