import { useState } from 'react';
import { readAmount } from '../../blocks/form/read-amount';
import { Objection } from '../../blocks/form/use-submit';
import { useSelection } from '../../blocks/visit/use-selection';
import { Row } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { Section } from '../../ui/section';
import { ApplyField } from './apply-field';
import { useText } from './text';

const PERCENTS = [0, 10, 15, 20];

/** Percentages are of the price before discounts, as is the custom. */
export function Tip({ subtotal }: { readonly subtotal: number }) {
  const t = useText();
  const { entries, enter } = useSelection();
  const [typing, setTyping] = useState(false);
  const tip = entries.tip ?? 0;
  const tipAt = (percent: number) => Math.round((subtotal * percent) / 100);
  const percent = typing ? undefined : PERCENTS.find((each) => tipAt(each) === tip);

  function pick(each: number) {
    setTyping(false);
    enter({ tip: tipAt(each) });
  }

  function type(typed: string) {
    const amount = readAmount(typed);
    if (amount === undefined) throw new Objection({ message: t('tip.invalid') });
    enter({ tip: amount });
  }

  return (
    <Section title={t('tip.title')}>
      <Row gap={2} wraps css={{ label: { flex: '1 1 auto', paddingInline: '$2' } }}>
        {PERCENTS.map((each) => (
          <Pill key={each} name="tip" checked={each === percent} onChange={() => pick(each)}>
            {each ? t('tip.percent', { percent: each }) : t('tip.none')}
          </Pill>
        ))}
        <Pill name="tip" checked={percent === undefined} onChange={() => setTyping(true)}>
          {t('tip.other')}
        </Pill>
      </Row>
      {percent === undefined && (
        <ApplyField
          name="tipAmount"
          label={t('tip.amount')}
          inputMode="decimal"
          defaultValue={tip ? (tip / 100).toFixed(2) : ''}
          onApply={type}
        />
      )}
    </Section>
  );
}
