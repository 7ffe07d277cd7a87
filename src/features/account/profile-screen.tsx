import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { DownloadButton } from '../../blocks/file/download-button';
import { Photo } from '../../blocks/profile/photo';
import { ProfileFacts, useFullName } from '../../blocks/profile/profile-facts';
import { Loaded } from '../../blocks/query/loaded';
import { TextChoice } from '../../blocks/texts/text-choice';
import { accountPaths } from '../../contract/account-paths';
import { exportOwnData, getProfile } from '../../contract/profile';
import { useClientId, useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { CardsSection } from './cards-section';
import { MembershipSection } from './membership-section';
import { SignInSection } from './sign-in-section';
import { useText } from './text';

/** `people` is the section that lists those whom the client books for. */
export function ProfileScreen({ people }: { readonly people: ReactNode }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const fullName = useFullName();
  const isClient = !!useClientId();
  const { business } = useWidget();
  const [, navigate] = useLocation();

  return (
    <Loaded query={useQuery(getProfile, {})} screen heights={[56, 72, 160, 160]}>
      {({ profile, photo, hasPassword }) => (
        <Screen
          name="profile"
          prose
          title={shell('profile')}
          action={t(isClient ? 'edit.title' : 'becomeClient')}
          onSubmit={() => navigate(accountPaths.editProfile)}
        >
          {isClient && (
            <>
              <Row gap={4}>
                <Photo name={`${profile.firstName} ${profile.lastName}`} photo={photo} />
                <Stack gap={0}>
                  <Text size="large" strong>
                    {fullName(profile)}
                  </Text>
                  <Hint>{profile.email}</Hint>
                </Stack>
              </Row>
              <Section title={t('details')}>
                <ProfileFacts profile={profile} withPhone />
              </Section>
            </>
          )}
          <SignInSection email={profile.email} hasPassword={hasPassword} />
          {isClient && (
            <>
              <TextChoice />
              <CardsSection />
              <MembershipSection />
              {people}
              <Section title={t('data.title')}>
                <Hint>{t('data.text', { business: business.name })}</Hint>
                <Row>
                  <DownloadButton fetchFile={() => send(exportOwnData, {})}>
                    {t('data.download')}
                  </DownloadButton>
                </Row>
              </Section>
            </>
          )}
        </Screen>
      )}
    </Loaded>
  );
}
