import { useState } from 'react';
import { IdentityChoice, useIdentityLabels } from '../../../blocks/account/identity-fields';
import { Photo } from '../../../blocks/profile/photo';
import { ProfileFacts } from '../../../blocks/profile/profile-facts';
import { useText } from '../../../blocks/profile/text';
import { Loaded } from '../../../blocks/query/loaded';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import type { IdentityKind } from '../../../contract/account-details';
import { checkIdentity, getDeskProfile } from '../../../contract/desk/client-records';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { Row, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { AccountStatus } from './account-status';

/** What the client has put in their profile, and the check of their ID. */
export function ClientProfile({ id, name }: { readonly id: string; readonly name: string }) {
  const t = useText();
  const [checking, setChecking] = useState(false);
  return (
    <Loaded query={useQuery(getDeskProfile, { id })} heights={[48]}>
      {({ profile, photo, ...standing }) => (
        <Row top gap={4} css={{ marginTop: '$2' }}>
          {photo && <Photo name={name} photo={photo} />}
          <Stack gap={3} grow css={{ button: { alignSelf: 'flex-start' } }}>
            <ProfileFacts profile={profile} />
            <AccountStatus clientId={id} {...standing} />
            {profile.identity.length > 0 && (
              <Button onClick={() => setChecking(true)}>{t('check.title')}</Button>
            )}
          </Stack>
          {checking && (
            <CheckDialog clientId={id} kinds={profile.identity} onClose={() => setChecking(false)} />
          )}
        </Row>
      )}
    </Loaded>
  );
}

function CheckDialog({
  clientId,
  kinds,
  onClose,
}: {
  clientId: string;
  kinds: IdentityKind[];
  onClose(): void;
}) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const [matches, setMatches] = useState<boolean>();
  const { formFor } = useSubmit(useIdentityLabels());

  async function check(values: object) {
    setMatches(undefined);
    setMatches((await send(checkIdentity, readForm(checkIdentity.input, { ...values, clientId }))).matches);
  }

  return (
    <FormDialog
      title={t('check.title')}
      action={t('check.action')}
      dismiss={shell('close')}
      onClose={onClose}
      {...formFor(check)}
    >
      <IdentityChoice kinds={kinds} hint={t('check.hint')} />
      <div role="status">
        {matches !== undefined && (
          <Notice tone={matches ? 'accent' : 'danger'}>
            {t(matches ? 'check.same' : 'check.different')}
          </Notice>
        )}
      </div>
    </FormDialog>
  );
}
