import type { DownloadedFile } from '../../contract/bookings';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { downloadIcon } from '../../ui/more-icons';
import { useTask } from '../submit/use-task';
import { blobOf } from './blob-of';

/** Long enough for a browser that first asks where to save. */
const LINK_LIFETIME = 60_000;

function save(file: DownloadedFile) {
  const href = URL.createObjectURL(blobOf(file));
  Object.assign(document.createElement('a'), { href, download: file.fileName }).click();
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
  const { busy, run } = useTask();
  return (
    <Button busy={busy} onClick={() => run(() => fetchFile().then(save))}>
      {!busy && <Icon path={downloadIcon} size={18} />}
      {children}
    </Button>
  );
}
