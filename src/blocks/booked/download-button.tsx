import type { DownloadedFile } from '../../contract/bookings';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { downloadIcon } from '../../ui/more-icons';
import { useErrand } from '../form/use-errand';

/** Long enough for a browser that first asks where to save. */
const LINK_LIFETIME = 60_000;

function save({ fileName, contentType, base64 }: DownloadedFile) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: contentType }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME);
}

/** Saves a file that needs the client's sign-in, which a plain link could not carry. */
export function DownloadButton({
  fetchFile,
  children,
}: {
  fetchFile(): Promise<DownloadedFile>;
  children: string;
}) {
  const { busy, run } = useErrand();
  return (
    <Button busy={busy} onClick={() => run(() => fetchFile().then(save))}>
      {!busy && <Icon path={downloadIcon} size={18} />}
      {children}
    </Button>
  );
}
