import { useState } from 'react';
import { readForm, useSubmit } from '../../../../blocks/submit/use-submit';
import type { OutputOf } from '../../../../contract/call';
import { getDeskSession } from '../../../../contract/desk/sign-in';
import { changeMember, inviteMember, listStaff, type StaffMember } from '../../../../contract/desk/staff';
import { deskRoles } from '../../../../domain/permissions';
import { useShellText } from '../../../../runtime/shell-text';
import { refresh } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { FieldGroup, SelectField, TextField } from '../../../../ui/field';
import { FormDialog } from '../../../../ui/form-dialog';
import { MailLanguageField } from '../../clients/mail-language-field';
import { useDesk } from '../../context';
import { Switch } from '../kit/fields';
import type { Invited } from './access-dialogs';
import { BusinessesField, toggled } from './businesses-field';
import { useStaffText } from './text';

interface MemberDialogProps extends Omit<OutputOf<typeof listStaff>, 'members'> {
  /** Left out, somebody new is invited. */
  readonly member: StaffMember | undefined;
  onInvited(invited: Invited): void;
  onClose(): void;
}

export function MemberDialog({ member, providers, worksEverywhere, onInvited, onClose }: MemberDialogProps) {
  const t = useStaffText();
  const shell = useShellText();
  const send = useSend();
  const desk = useDesk();
  const [roles, setRoles] = useState(member?.roles ?? []);
  const [businesses, setBusinesses] = useState(member ? member.businesses : [desk.business.code]);
  const { formFor, field } = useSubmit(
    {
      name: t('name'),
      email: t('email'),
      roles: t('roles'),
      businesses: t('businesses'),
      providerId: t('provider'),
    },
    { 'desk.staffExists': 'email' },
  );
  const offered = new Map(
    providers
      .filter(({ business }) => businesses?.includes(business) ?? true)
      .map(({ id, name }) => [id, name]),
  );

  async function save(values: Record<string, FormDataEntryValue>) {
    const typed = { ...values, roles, businesses, providerId: values.providerId || null };
    if (member) {
      await send(changeMember, readForm(changeMember.input, { ...typed, staffId: member.id }));
      await refresh(listStaff, getDeskSession);
      return onClose();
    }
    const person = readForm(inviteMember.input, typed);
    onInvited({ ...person, ...(await send(inviteMember, person)) });
    await refresh(listStaff);
  }

  return (
    <FormDialog
      title={member?.name ?? t('invite')}
      action={member ? shell('save') : t('send')}
      onClose={onClose}
      {...formFor(save)}
    >
      <TextField {...field('name')} autoComplete="off" defaultValue={member?.name} />
      {!member && <TextField {...field('email')} type="email" autoComplete="off" />}
      <FieldGroup {...field('roles')}>
        {deskRoles.map((role) => (
          <Switch
            key={role}
            inGroup
            name="roles"
            label={t(`role.${role}`)}
            hint={t(`may.${role}`)}
            checked={roles.includes(role)}
            onChange={() => setRoles(toggled(roles, role))}
          />
        ))}
      </FieldGroup>
      <BusinessesField
        {...field('businesses')}
        worksEverywhere={worksEverywhere}
        value={businesses}
        onChange={setBusinesses}
      />
      <SelectField
        {...field('providerId')}
        hint={t('providerHint')}
        optional={!roles.includes('provider')}
        defaultValue={member?.providerId ?? ''}
      >
        <option value="">{t('noProvider')}</option>
        {[...offered].map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {!member && <MailLanguageField />}
    </FormDialog>
  );
}
