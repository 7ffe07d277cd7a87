import { CardDialog } from '../../blocks/payment/card-dialog';
import { getBenefits, joinMembership, type Plan } from '../../contract/benefits';
import { useHost } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useLanguage } from '../../runtime/text';
import { useIdempotentSend } from '../../runtime/use-idempotent';
import { refresh } from '../../runtime/use-query';
import { Text } from '../../ui/layout';
import { useText } from './text';

/** Pays for a cycle of a plan. */
export function JoinDialog({ plan, onClose }: { readonly plan: Plan; onClose(): void }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const send = useIdempotentSend(`membership/${useHost().code}/${plan.id}`);
  const { toast } = useScope();
  const price = format.money(plan.price);

  async function join(cardId: string) {
    const input = { planId: plan.id, cardId, expectedPrice: plan.price, language };
    try {
      const { status } = await send(joinMembership, input);
      if (status === 'active') toast(t('join.done'));
    } finally {
      await refresh(getBenefits);
    }
  }

  return (
    <CardDialog
      title={format.text(plan.name)}
      action={t('join.pay', { price })}
      onCard={join}
      onClose={onClose}
    >
      <Text>{t(`join.${plan.cycle}`, { price })}</Text>
    </CardDialog>
  );
}
