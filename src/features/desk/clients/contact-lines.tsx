import { telephoneLink } from '../../../blocks/business/business-details';
import type { DeskClient } from '../../../contract/desk/clients';
import { phoneIcon } from '../../../ui/icon';
import { IconLine } from '../../../ui/icon-line';
import { mailIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { useClientText } from './text';

export function ContactLines({
  client: { phone, email },
}: {
  readonly client: Pick<DeskClient, 'phone' | 'email'>;
}) {
  const t = useClientText();
  return (
    <>
      {phone && (
        <IconLine icon={phoneIcon}>
          <a href={telephoneLink(phone)}>{phone}</a>
        </IconLine>
      )}
      <IconLine icon={mailIcon}>
        {email ? <a href={`mailto:${encodeURI(email)}`}>{email}</a> : t('email.none')}
      </IconLine>
    </>
  );
}

/** For beside a promise that the client is told by email. */
export const NoEmailNotice = () => <Notice>{useClientText()('email.callThem')}</Notice>;
