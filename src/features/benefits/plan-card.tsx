import { useState } from 'react';
import type { Plan } from '../../contract/benefits';
import { useFormat } from '../../runtime/format';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Allowance } from './allowance';
import { JoinDialog } from './join-dialog';
import { useText } from './text';

export function PlanCard({
  plan,
  onSignIn,
}: {
  readonly plan: Plan;
  readonly onSignIn: (() => void) | undefined;
}) {
  const t = useText();
  const format = useFormat();
  const [joining, setJoining] = useState(false);
  const name = format.text(plan.name);

  return (
    <Card padded>
      <Stack gap={3}>
        <Stack gap={1}>
          <Row spread wraps css={{ rowGap: 0 }}>
            <h3>{name}</h3>
            <Text strong figures>
              {t(`per.${plan.cycle}`, { price: format.money(plan.price, 'tag') })}
            </Text>
          </Row>
          <Hint>{format.text(plan.description)}</Hint>
        </Stack>
        <Allowance {...plan} />
        <Button
          css={{ alignSelf: 'flex-start' }}
          aria-label={t('join.label', { name })}
          onClick={onSignIn ?? (() => setJoining(true))}
        >
          {t('join.action')}
        </Button>
      </Stack>
      {joining && <JoinDialog plan={plan} onClose={() => setJoining(false)} />}
    </Card>
  );
}
