import { telephoneLink } from '../../../blocks/business/business-details';
import type { DeskClient } from '../../../contract/desk/clients';
import { phoneIcon } from '../../../ui/icon';
import { IconLine } from '../../../ui/icon-line';
import { mailIcon } from '../../../ui/more-icons';

export function ContactLines({
  client: { phone, email },
}: {
  readonly client: Pick<DeskClient, 'phone' | 'email'>;
}) {
  return (
    <>
      {phone && (
        <IconLine icon={phoneIcon}>
          <a href={telephoneLink(phone)}>{phone}</a>
        </IconLine>
      )}
      <IconLine icon={mailIcon}>
        <a href={`mailto:${encodeURI(email)}`}>{email}</a>
      </IconLine>
    </>
  );
}
