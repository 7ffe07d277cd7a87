import { useRef } from 'react';
import { drawImage } from '../../blocks/file/draw-image';
import { Photo } from '../../blocks/profile/photo';
import { useTask } from '../../blocks/submit/use-task';
import { ApiError } from '../../client/api-error';
import type { DownloadedFile } from '../../contract/bookings';
import { getProfile, savePhoto } from '../../contract/profile';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { FileChooser } from '../../ui/file-chooser';
import { Row } from '../../ui/layout';
import { useText } from './text';

const LONGEST_SIDE = 640;

/** Redrawing also drops where and when the picture was taken. */
async function shrunk(picture: File): Promise<File> {
  const canvas = document.createElement('canvas');
  const small = await drawImage(picture, canvas, LONGEST_SIDE).then(
    () => new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.85)),
    () => null,
  );
  if (!small) throw new ApiError('file.notImage', 415);
  return new File([small], 'photo.jpg', { type: small.type });
}

/** Saves at once, apart from the form around it. */
export function PhotoField({
  name,
  photo,
}: {
  readonly name: string;
  readonly photo: DownloadedFile | null;
}) {
  const t = useText();
  const send = useSend();
  const input = useRef<HTMLInputElement>(null);
  const { busy, run } = useTask();

  const save = (picture?: File) =>
    run(async () => {
      await send(savePhoto, { file: picture && (await shrunk(picture)) });
      await refresh(getProfile);
    });

  return (
    <Row gap={4}>
      <Photo name={name} photo={photo} />
      <Row gap={4} wraps>
        <Button busy={busy} onClick={() => input.current?.click()}>
          {t(photo ? 'photo.change' : 'photo.add')}
        </Button>
        {photo && (
          <Button look="link" onClick={() => save()}>
            {t('photo.remove')}
          </Button>
        )}
      </Row>
      <FileChooser ref={input} hidden accept="image/jpeg,image/png" onChoose={([picture]) => save(picture)} />
    </Row>
  );
}
