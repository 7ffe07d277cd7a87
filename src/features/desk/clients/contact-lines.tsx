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
          <a href={`tel:${phone.replace(/[^+\d]/g, '')}`}>{phone}</a>
        </IconLine>
      )}
      <IconLine icon={mailIcon}>
        <a href={`mailto:${encodeURI(email)}`}>{email}</a>
      </IconLine>
    </>
  );
}
