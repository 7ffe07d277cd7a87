import { SettingsForm } from '../kit/settings-form';
import { MailWording } from '../mail/mail-wording';
import { useText as useMailText } from '../mail/text';
import { useText } from '../text';

export function MailPage() {
  const t = useText();
  const mail = useMailText();
  return (
    <SettingsForm name="mail" title={t('pages.mail')} lead={mail('lead')} noPreview>
      <MailWording />
    </SettingsForm>
  );
}
