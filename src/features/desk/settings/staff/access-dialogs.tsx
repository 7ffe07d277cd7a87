import { readForm, useSubmit } from '../../../../blocks/submit/use-submit';
import { getDeskSession } from '../../../../contract/desk/sign-in';
import {
  type Invitation,
  inviteAgain,
  listStaff,
  removeMember,
  type StaffMember,
} from '../../../../contract/desk/staff';
import { useShellText } from '../../../../runtime/shell-text';
import { refresh } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { ActFrame } from '../../act-frame';
import { MailLanguageField } from '../../clients/mail-language-field';
import { CopyField } from '../../connections/copy-field';
import { useStaffText } from './text';

export type Invited = Invitation & Pick<StaffMember, 'name' | 'email'>;

interface AboutMember {
  readonly member: StaffMember;
  onClose(): void;
}

export function LinkDialog({ name, email, link, days, onClose }: Invited & { onClose(): void }) {
  const t = useStaffText();
  return (
    <Dialog title={t('link.title', { name })} onClose={onClose}>
      <p>{t('link.text', { email })}</p>
      <CopyField name="link" label={t('link.label')} hint={t('link.hint', { days })} value={link} />
      <Button look="primary" onClick={({ detail }) => detail < 2 && onClose()}>
        {t('link.done')}
      </Button>
    </Dialog>
  );
}

export function InviteAgainDialog({
  member,
  onInvited,
  onClose,
}: AboutMember & { onInvited(invited: Invited): void }) {
  const t = useStaffText();
  const send = useSend();
  const { formFor } = useSubmit();
  async function invite(values: Record<string, FormDataEntryValue>) {
    const invitation = await send(
      inviteAgain,
      readForm(inviteAgain.input, { ...values, staffId: member.id }),
    );
    onInvited({ ...member, ...invitation });
    await refresh(listStaff);
  }
  return (
    <ActFrame title={t('again')} onClose={onClose} {...formFor(invite)}>
      <p>{t('againText', { name: member.name })}</p>
      <MailLanguageField />
    </ActFrame>
  );
}

export function RemoveDialog({ member: { id, name }, onClose }: AboutMember) {
  const t = useStaffText();
  const shell = useShellText();
  const send = useSend();
  const { formFor } = useSubmit();
  async function remove() {
    await send(removeMember, { staffId: id });
    await refresh(listStaff, getDeskSession);
    onClose();
  }
  return (
    <ActFrame
      title={t('removeTitle', { name })}
      action={shell('remove')}
      onClose={onClose}
      {...formFor(remove)}
    >
      <p>{t('removeText', { name })}</p>
    </ActFrame>
  );
}
