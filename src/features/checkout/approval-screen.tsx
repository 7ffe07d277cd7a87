import { useLocationProperty } from 'wouter/use-browser-location';
import { GoButton } from '../../blocks/navigation/go-button';
import { useApprovalText } from '../../blocks/payment/approval-text';
import { cardName } from '../../blocks/payment/card-name';
import { BrokenLink, isBrokenLink } from '../../blocks/query/broken-link';
import { Loaded } from '../../blocks/query/loaded';
import { useSubmit } from '../../blocks/submit/use-submit';
import { type Approval, approveByLink, openApprovalLink } from '../../contract/challenges';
import { paths } from '../../contract/paths';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { usePayingSend } from '../../runtime/use-paying-send';
import { outdating, useQuery } from '../../runtime/use-query';
import { Card } from '../../ui/choice';
import { IconLine } from '../../ui/icon-line';
import { Text } from '../../ui/layout';
import { cardIcon, checkIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';

const changing = outdating({ shown: [openApprovalLink] });

/** Where the mail about a payment that the bank wants approved leads. Opening it changes nothing. */
export function ApprovalScreen() {
  const token = useLocationProperty(() => location.hash.slice(1));
  const query = useQuery(openApprovalLink, token ? { token } : null);

  if (isBrokenLink(token, query)) return <BrokenLink />;
  return (
    <Loaded query={query} screen heights={[56, 56, 44]}>
      {(approval) => <Payment approval={approval} token={token} />}
    </Loaded>
  );
}

function Payment({ approval, token }: { readonly approval: Approval; readonly token: string }) {
  const t = useApprovalText();
  const shell = useShellText();
  const format = useFormat();
  const send = usePayingSend();
  const { run, form } = useSubmit();
  const { state, card, isHold, amount: expectedAmount } = approval;
  const amount = format.money(expectedAmount);

  return (
    <Screen
      name="approval"
      title={t(`${state}.title`)}
      lead={state === 'closed' ? t('closed.text') : t(`${state}.${isHold ? 'hold' : 'charge'}`, { amount })}
      action={state === 'waiting' && t('approve', { amount })}
      onSubmit={() => run(() => changing(send(approveByLink, { token, expectedAmount })))}
      {...form}
    >
      {card && state !== 'closed' && (
        <Card css={{ padding: '$3 $4' }}>
          <IconLine icon={state === 'approved' ? checkIcon : cardIcon}>
            <Text strong>{cardName(card)}</Text>
          </IconLine>
        </Card>
      )}
      <GoButton look="link" css={{ alignSelf: 'flex-start' }} to={paths.appointments}>
        {shell('myAppointments')}
      </GoButton>
    </Screen>
  );
}
