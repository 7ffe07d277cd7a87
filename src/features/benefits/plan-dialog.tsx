import { useState } from 'react';
import { useSubmit } from '../../blocks/submit/use-submit';
import type { Plan } from '../../contract/benefits';
import { getBenefits } from '../../contract/benefits';
import { changeMembershipPlan } from '../../contract/memberships';
import { useFormat } from '../../runtime/format';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Choice } from '../../ui/choice';
import { FormDialog } from '../../ui/form-dialog';
import { Hint, Stack, Text } from '../../ui/layout';
import { useText } from './text';

/** Chooses the plan that the next cycle buys. */
export function PlanDialog({ plans, onClose }: { readonly plans: readonly Plan[]; onClose(): void }) {
  const t = useText();
  const format = useFormat();
  const send = useSend();
  const { formFor } = useSubmit();
  const [chosenId, choose] = useState<string>();
  const chosen = plans.find(({ id }) => id === chosenId) ?? plans[0];

  async function save() {
    if (!chosen) return;
    const input = { planId: chosen.id, expectedPrice: chosen.price };
    await send(changeMembershipPlan, input).finally(() => refresh(getBenefits));
    onClose();
  }

  return (
    <FormDialog title={t('plan.change')} onClose={onClose} {...formFor(save)}>
      <Text>{t('plan.text')}</Text>
      <Stack gap={2} role="radiogroup" aria-label={t('plan.change')}>
        {plans.map((plan) => (
          <Choice key={plan.id} name="plan" checked={plan === chosen} onChange={() => choose(plan.id)}>
            <Stack gap={0}>
              <Text strong>{format.text(plan.name)}</Text>
              <Text figures>{t(`per.${plan.cycle}`, { price: format.money(plan.price, 'tag') })}</Text>
              <Hint>{format.text(plan.description)}</Hint>
            </Stack>
          </Choice>
        ))}
      </Stack>
    </FormDialog>
  );
}
