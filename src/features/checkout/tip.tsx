import { useSelection } from '../../blocks/booking-draft/use-selection';
import { ApplyField } from '../../blocks/checkout/apply-field';
import { TipPills, useTypedTip } from '../../blocks/checkout/tip-pills';

export function Tip({ subtotal }: { readonly subtotal: number }) {
  const { label, read } = useTypedTip(subtotal);
  const { entries, enter } = useSelection();
  const { tip = { percent: 0 } } = entries;

  return (
    <TipPills
      chosen={'percent' in tip ? tip.percent : 'other'}
      onChoose={(choice) => enter({ tip: choice === 'other' ? { amount: 0 } : { percent: choice } })}
    >
      <ApplyField
        name="tipAmount"
        label={label}
        inputMode="decimal"
        defaultValue={'amount' in tip && tip.amount ? (tip.amount / 100).toFixed(2) : ''}
        onApply={(typed) => enter({ tip: { amount: read(typed) } })}
      />
    </TipPills>
  );
}
