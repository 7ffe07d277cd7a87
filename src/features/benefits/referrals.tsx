import type { Benefits } from '../../contract/benefits';
import { useFormat } from '../../runtime/format';
import { Button } from '../../ui/button';
import { Hint, Text } from '../../ui/layout';
import { tagIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { useText } from './text';

interface ReferralsProps {
  readonly referral: NonNullable<Benefits['referral']>;
  readonly onSignIn: (() => void) | undefined;
}

export function Referrals({ referral: { discount, reward, code, couponsLeft }, onSignIn }: ReferralsProps) {
  const t = useText();
  const format = useFormat();
  return (
    <Section title={t('referral.title')}>
      <Hint>
        {t('referral.text', { discount: format.money(discount, 'tag'), reward: format.money(reward, 'tag') })}
      </Hint>
      {code && (
        <Notice icon={tagIcon}>
          {t('referral.code')}
          <Text size="large" strong css={{ userSelect: 'all', letterSpacing: '.04em' }}>
            {code}
          </Text>
        </Notice>
      )}
      {couponsLeft > 0 && <Text size="small">{t('referral.coupons', { count: couponsLeft })}</Text>}
      {onSignIn && (
        <Button css={{ alignSelf: 'flex-start' }} onClick={onSignIn}>
          {t('referral.signIn')}
        </Button>
      )}
    </Section>
  );
}
