import { GoButton } from '../../blocks/navigation/go-button';
import { Loaded } from '../../blocks/query/loaded';
import { getBenefits } from '../../contract/benefits';
import { paths } from '../../contract/paths';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { ItemRow } from '../../ui/item-row';
import { Hint } from '../../ui/layout';
import { Section } from '../../ui/section';
import { useText } from './text';

/** A member is billed, and so can cancel, even after the business has stopped selling plans. */
export function MembershipSection() {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const { hasBenefits } = useWidget();
  const query = useQuery(getBenefits, {});
  if (!hasBenefits && !query.data?.membership && !query.data?.formerMemberships?.length) return null;

  return (
    <Section
      title={shell('memberships')}
      action={
        <GoButton look="link" to={paths.benefits}>
          {t('membership.manage')}
        </GoButton>
      }
    >
      <Loaded query={query} heights={[21]}>
        {({ membership }) =>
          membership ? (
            <ItemRow title={format.text(membership.plan.name)} />
          ) : (
            <Hint>{t('membership.none')}</Hint>
          )
        }
      </Loaded>
    </Section>
  );
}
