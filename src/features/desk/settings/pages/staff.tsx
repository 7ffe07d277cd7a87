import { Suspense, useState } from 'react';
import { Loaded } from '../../../../blocks/query/loaded';
import { listStaff, type StaffMember } from '../../../../contract/desk/staff';
import { useShellText } from '../../../../runtime/shell-text';
import { useQuery } from '../../../../runtime/use-query';
import { Badge } from '../../../../ui/badge';
import { Button } from '../../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { Screen } from '../../../../ui/screen';
import { Section } from '../../../../ui/section';
import { useDesk } from '../../context';
import { AddButton } from '../kit/groups';
import { RowList } from '../kit/row-list';
import { InviteAgainDialog, type Invited, LinkDialog, RemoveDialog } from '../staff/access-dialogs';
import { MemberDialog } from '../staff/member-dialog';
import { useStaffText } from '../staff/text';
import { useText } from '../text';

type Act = 'change' | 'again' | 'remove';
type Open =
  { act: 'invite'; member?: undefined } | { act: Act; member: StaffMember } | ({ act: 'link' } & Invited);

function MemberRow({ member, onAct }: { readonly member: StaffMember; onAct(act: Act): void }) {
  const t = useStaffText();
  const shell = useShellText();
  const { staff, businesses } = useDesk();
  const { name, email, roles, status, isInReach } = member;
  const isSelf = member.id === staff.id;
  const places = businesses.filter(({ code }) => member.businesses?.includes(code)).map((each) => each.name);
  const where = member.businesses ? places.join(', ') : t('everywhere');
  const button = (act: Act, label: string) => (
    <Button look="link" aria-label={`${label} (${name})`} onClick={() => onAct(act)}>
      {label}
    </Button>
  );
  return (
    <Stack as="li" gap={1}>
      <Row gap={2} wraps>
        <Text strong>{name}</Text>
        {isSelf && <Badge tone="accent">{t('you')}</Badge>}
        {status !== 'active' && <Badge tone={status === 'expired' ? 'danger' : 'plain'}>{t(status)}</Badge>}
      </Row>
      <Hint>
        {[email, roles.map((role) => t(`role.${role}`)).join(', '), businesses.length > 1 && where]
          .filter(Boolean)
          .join(' · ')}
      </Hint>
      {isInReach ? (
        <Row gap={4} wraps>
          {button('change', t('change'))}
          {!isSelf && button('again', t('again'))}
          {button('remove', shell('remove'))}
        </Row>
      ) : (
        <Hint>{t('outOfReach')}</Hint>
      )}
    </Stack>
  );
}

/** Who can log in. Each change is saved by its own dialog, so the screen around it needs no button. */
export function StaffSection() {
  const t = useStaffText();
  const [open, setOpen] = useState<Open>();
  const onClose = () => setOpen(undefined);
  const onInvited = (invited: Invited) => setOpen({ ...invited, act: 'link' });
  return (
    <Section title={t('list')}>
      <Hint>{t('hint')}</Hint>
      <Loaded query={useQuery(listStaff, {})} heights={[104, 44]}>
        {({ members, ...choices }) => (
          <>
            <RowList as="ul">
              {members.map((member) => (
                <MemberRow key={member.id} member={member} onAct={(act) => setOpen({ act, member })} />
              ))}
            </RowList>
            <AddButton onClick={() => setOpen({ act: 'invite' })}>{t('invite')}</AddButton>
            {(open?.act === 'invite' || open?.act === 'change') && (
              <MemberDialog {...choices} member={open.member} onInvited={onInvited} onClose={onClose} />
            )}
          </>
        )}
      </Loaded>
      {open?.act === 'again' && (
        <InviteAgainDialog member={open.member} onInvited={onInvited} onClose={onClose} />
      )}
      {open?.act === 'remove' && <RemoveDialog member={open.member} onClose={onClose} />}
      <Suspense>{open?.act === 'link' && <LinkDialog {...open} onClose={onClose} />}</Suspense>
    </Section>
  );
}

export function StaffPage() {
  return (
    <Screen name="settings" prose title={useText()('pages.staff')}>
      <StaffSection />
    </Screen>
  );
}
