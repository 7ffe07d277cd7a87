import { useWidget } from '../../runtime/context';
import { formatAddress, useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { Button } from '../../ui/button';
import { phoneIcon, pinIcon } from '../../ui/icon';
import { IconLine } from '../../ui/icon-line';
import { Hint, Stack } from '../../ui/layout';

export const telephoneLink = (phone: string) => `tel:${phone.replace(/[^\d+]/g, '')}`;

/** The business's description, address and phone. */
export function BusinessDetails() {
  const t = useShellText();
  const format = useFormat();
  const { toast } = useScope();
  const { description, address, phone } = useWidget().business;

  async function copyPhone() {
    try {
      await navigator.clipboard.writeText(phone);
      toast(t('phone.copied'));
    } catch {
      toast(t('phone.notCopied', { phone }));
    }
  }

  return (
    <Stack gap={3}>
      {format.text(description) && <Hint>{format.text(description)}</Hint>}
      {address && <IconLine icon={pinIcon}>{formatAddress(address)}</IconLine>}
      {phone && (
        <IconLine
          icon={phoneIcon}
          action={
            <Button look="link" aria-label={t('phone.copyLabel')} onClick={copyPhone}>
              {t('phone.copy')}
            </Button>
          }
        >
          <a href={telephoneLink(phone)}>{phone}</a>
        </IconLine>
      )}
    </Stack>
  );
}
