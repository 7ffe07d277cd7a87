import { useLocation } from 'wouter';
import { useBenefitText } from '../../blocks/bill/benefits';
import { Loaded } from '../../blocks/query/loaded';
import { type Benefits, getBenefits } from '../../contract/benefits';
import { paths } from '../../contract/paths';
import { useClientId } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';
import { Hint } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { FormerMembershipCard } from './former-membership-card';
import { MembershipCard } from './membership-card';
import { PlanCard } from './plan-card';
import { Referrals } from './referrals';
import { RewardClub } from './reward-club';
import { useText } from './text';

const POLL_INTERVAL = 2000;

const refreshInterval = (benefits: Benefits | undefined) =>
  benefits?.membership?.status === 'confirming' || benefits?.membership?.isCharging ? POLL_INTERVAL : 0;

/** Plans, the reward club and referrals. Anyone can read it; joining asks for a sign-in and comes back. */
export function BenefitsScreen() {
  const t = useText();
  const shell = useShellText();
  const [, navigate] = useLocation();
  const benefitText = useBenefitText();
  const goBack = useGoBack();
  const query = useQuery(getBenefits, {}, { refreshInterval });
  const onSignIn = useClientId() ? undefined : () => navigate(`${paths.login}?then=${paths.benefits}`);

  return (
    <Screen
      name="memberships"
      title={shell('memberships')}
      lead={t('lead')}
      onBack={() => goBack(paths.home)}
    >
      <Loaded query={query} heights={[170, 170, 140]}>
        {({ plans, membership, rewardClub, referral, returned = [], formerMemberships = [] }) => (
          <>
            {returned.length > 0 && (
              <Notice tone="accent">{t('returned', { what: returned.map(benefitText).join('; ') })}</Notice>
            )}
            {membership ? (
              <MembershipCard membership={membership} plans={plans} />
            ) : (
              plans.map((plan) => <PlanCard key={plan.id} plan={plan} onSignIn={onSignIn} />)
            )}
            {rewardClub && <RewardClub club={rewardClub} onSignIn={onSignIn} />}
            {referral && <Referrals referral={referral} onSignIn={onSignIn} />}
            {formerMemberships.map((each) => (
              <FormerMembershipCard key={each.id} membership={each} />
            ))}
            {plans.length === 0 && !membership && !rewardClub && !referral && <Hint>{t('none')}</Hint>}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
