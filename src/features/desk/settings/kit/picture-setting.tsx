import { useRef, useState } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { failureCode } from '../../../../client/api-error';
import { uploadPicture } from '../../../../contract/desk/settings';
import type { PictureKind } from '../../../../domain/catalog/values';
import { MOST_PICTURE_MEGABYTES } from '../../../../domain/catalog/values';
import { useErrorText } from '../../../../runtime/error-text';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { FieldGroup } from '../../../../ui/field';
import { FileChooser } from '../../../../ui/file-chooser';
import { Row } from '../../../../ui/layout';
import { useFindingText, useText } from '../text';
import { type SettingProps, useDraft, useSettingField } from './draft';

const Shown = styled('img', {
  maxWidth: 160,
  height: 64,
  padding: 2,
  border: hairline,
  borderRadius: '$control',
  background: '#fff',
  objectFit: 'contain',
});

export function PictureSetting({ kind, ...props }: SettingProps & { readonly kind: PictureKind }) {
  const t = useText();
  const word = useFindingText();
  const errorText = useErrorText();
  const send = useSend();
  const { waitFor } = useDraft();
  const { value, set, field } = useSettingField<string>(props);
  const [{ busy, problem }, setState] = useState<{ busy?: boolean; problem?: string | undefined }>({});
  const chooser = useRef<HTMLInputElement>(null);

  async function upload(file: File) {
    if (file.size > MOST_PICTURE_MEGABYTES * 2 ** 20)
      return setState({ problem: word('heavyPicture', { most: MOST_PICTURE_MEGABYTES }) });
    setState({ busy: true });
    try {
      const {
        address,
        findings: [finding],
      } = await send(uploadPicture, { file, kind });
      if (address) set(address);
      setState({ problem: finding && word(finding.code, finding.values) });
    } catch (error) {
      setState({ problem: errorText(failureCode(error)) });
    }
  }

  return (
    <FieldGroup {...field} problem={problem}>
      <Row gap={3} wraps>
        {value && <Shown src={value} alt={field.label} />}
        <Button name={field.name} busy={busy} onClick={() => chooser.current?.click()}>
          {t(value ? 'form.replacePicture' : 'form.choosePicture')}
        </Button>
        {value && (
          <Button look="quiet" onClick={() => set(undefined)}>
            {t('form.remove')}
          </Button>
        )}
      </Row>
      <FileChooser
        ref={chooser}
        hidden
        accept="image/png, image/jpeg, image/webp, image/svg+xml"
        onChoose={([file]) => waitFor(upload(file))}
      />
    </FieldGroup>
  );
}
