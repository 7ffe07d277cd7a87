import { useSelection } from '../../blocks/booking-draft/use-selection';
import { ApplyField } from '../../blocks/checkout/apply-field';
import { useText } from '../../blocks/checkout/text';
import { readAmount } from '../../blocks/submit/read-amount';
import { Objection } from '../../blocks/submit/use-submit';
import { largestTip } from '../../domain/pricing/bill';
import { useFormat } from '../../runtime/format';
import { FieldGroup } from '../../ui/field';
import { Row } from '../../ui/layout';
import { Pill } from '../../ui/pill';

const PERCENTS = [0, 10, 15, 20];

export function Tip({ subtotal }: { readonly subtotal: number }) {
  const t = useText();
  const format = useFormat();
  const { entries, enter } = useSelection();
  const { tip = { percent: 0 } } = entries;

  function type(typed: string) {
    const amount = readAmount(typed);
    const most = largestTip(subtotal);
    if (amount === undefined) throw new Objection({ message: t('tip.invalid') });
    if (amount > most) throw new Objection({ message: t('tip.tooLarge', { most: format.money(most) }) });
    enter({ tip: { amount } });
  }

  return (
    <FieldGroup name="tip" label={t('tip.title')}>
      <Row gap={2} wraps css={{ label: { flex: '1 1 auto', paddingInline: '$2' } }}>
        {PERCENTS.map((each) => (
          <Pill
            key={each}
            name="tip"
            checked={'percent' in tip && tip.percent === each}
            onChange={() => enter({ tip: { percent: each } })}
          >
            {each ? t('tip.percent', { percent: each }) : t('tip.none')}
          </Pill>
        ))}
        <Pill name="tip" checked={'amount' in tip} onChange={() => enter({ tip: { amount: 0 } })}>
          {t('tip.other')}
        </Pill>
      </Row>
      {'amount' in tip && (
        <ApplyField
          name="tipAmount"
          label={t('tip.amount')}
          inputMode="decimal"
          defaultValue={tip.amount ? (tip.amount / 100).toFixed(2) : ''}
          onApply={type}
        />
      )}
    </FieldGroup>
  );
}
