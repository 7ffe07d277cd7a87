import { withScheme } from '../../../../domain/catalog/typed-site';
import { Stack } from '../../../../ui/layout';
import { Section } from '../../../../ui/section';
import { LinesSetting, TextSetting } from '../kit/fields';
import { SettingsForm } from '../kit/settings-form';
import { SnippetSection } from '../snippet-section';
import { useText } from '../text';

/** People paste a page's address, or type a site's name. Only its origin counts. */
function originOf(typed: string): string {
  const address = withScheme(typed);
  return /^https?:\/\/([\w-]+\.|localhost)/i.test(address) && URL.canParse(address)
    ? new URL(address).origin
    : typed;
}

export function SitesSetting() {
  const t = useText();
  return (
    <LinesSetting
      at="allowedOrigins"
      label={t('website.origins')}
      hint={t('website.originsHint')}
      separator={/[\s,]+/}
      tidy={originOf}
    />
  );
}

export function WebsitePage() {
  const t = useText();
  return (
    <SettingsForm name="website" title={t('pages.website')}>
      <SitesSetting />
      <SnippetSection />
      <Section title={t('website.links')}>
        <Stack>
          <TextSetting
            at="bookingUrl"
            label={t('website.bookingUrl')}
            hint={t('website.bookingUrlHint')}
            type="url"
          />
          <TextSetting at="termsUrl" label={t('website.termsUrl')} type="url" />
          <TextSetting at="privacyUrl" label={t('website.privacyUrl')} type="url" />
          <TextSetting
            at="customLoginUrl"
            label={t('website.customLoginUrl')}
            hint={t('website.customLoginUrlHint')}
            type="url"
          />
          <TextSetting at="mapsKey" label={t('website.mapsKey')} hint={t('website.mapsKeyHint')} />
        </Stack>
      </Section>
    </SettingsForm>
  );
}
