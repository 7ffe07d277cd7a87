import type { ReactNode } from 'react';
import { largestTip } from '../../domain/pricing/bill';
import { percentOf } from '../../domain/pricing/cents';
import { useFormat } from '../../runtime/format';
import { FieldGroup } from '../../ui/field';
import { Row, Stack } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { readAmount } from '../submit/read-amount';
import { Objection } from '../submit/use-submit';
import { useText } from './text';

const PERCENTS = [0, 10, 15, 20];

/** A percentage, or an amount that is typed. */
export type TipChoice = number | 'other';

/** The choice that gives this tip. */
export const tipChoiceFor = (amount: number, subtotal: number): TipChoice =>
  PERCENTS.find((each) => percentOf(subtotal, each) === amount) ?? 'other';

interface TipPillsProps {
  readonly chosen: TipChoice;
  onChoose(choice: TipChoice): void;
  /** The field for an amount, which shows once that is chosen. */
  readonly children: ReactNode;
}

export function TipPills({ chosen, onChoose, children }: TipPillsProps) {
  const t = useText();
  return (
    <FieldGroup name="tip" label={t('tip.title')}>
      <Row gap={2} wraps css={{ label: { flex: '1 1 auto', paddingInline: '$2' } }}>
        {PERCENTS.map((each) => (
          <Pill key={each} name="tip" checked={chosen === each} onChange={() => onChoose(each)}>
            {each ? t('tip.percent', { percent: each }) : t('tip.none')}
          </Pill>
        ))}
        <Pill name="tip" checked={chosen === 'other'} onChange={() => onChoose('other')}>
          {t('tip.other')}
        </Pill>
      </Row>
      {chosen === 'other' && <Stack css={{ marginTop: '$2' }}>{children}</Stack>}
    </FieldGroup>
  );
}

/** The label of a typed tip, and what reads it or objects. */
export function useTypedTip(subtotal: number) {
  const t = useText();
  const { money } = useFormat();
  return {
    label: t('tip.amount'),
    read(typed: string): number {
      const amount = readAmount(typed);
      const most = largestTip(subtotal);
      const field = 'tipAmount';
      if (amount === undefined) throw new Objection({ field, message: t('tip.invalid') });
      if (amount > most) throw new Objection({ field, message: t('tip.tooLarge', { most: money(most) }) });
      return amount;
    },
  };
}
