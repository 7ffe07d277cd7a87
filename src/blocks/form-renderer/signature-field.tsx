import { useState } from 'react';
import * as v from 'valibot';
import { styled } from '../../../styles/stitches';
import {
  isBlankSignature,
  SIGNATURE_BOX,
  type Signature,
  signature as signatureShape,
} from '../../domain/forms/signature';
import { useShellText } from '../../runtime/shell-text';
import { Button } from '../../ui/button';
import { FieldGroup, TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Hint, Row, Stack } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { SignatureDrawing, SignaturePad, type Strokes } from '../../ui/signature-pad';
import { useText } from './text';

const TypedName = styled('p', {
  padding: '$5 $4',
  border: '1px solid $edge',
  borderRadius: '$control',
  font: 'italic 24px/1.3 Georgia, serif',
});

export function SignatureView({ signature }: { readonly signature: Signature }) {
  const t = useText();
  return (
    <div style={{ width: '100%', maxWidth: 360 }}>
      {signature.method === 'typed' ? (
        <TypedName>{signature.name}</TypedName>
      ) : (
        <SignatureDrawing label={t('signature.drawing')} box={SIGNATURE_BOX} strokes={signature.strokes} />
      )}
    </div>
  );
}

interface SignatureFieldProps {
  readonly label: string;
  /** What the signer states by signing. */
  readonly intent: string;
  readonly signature: Signature | undefined;
  onChange(signature: Signature): void;
}

/** The pad opens in a dialog, because in the page it would catch the thumb that scrolls past it. */
export function SignatureField({ label, intent, signature, onChange }: SignatureFieldProps) {
  const t = useText();
  const [openAt, setOpenAt] = useState<Signature['method']>();
  return (
    <FieldGroup name="signature" label={label}>
      <Stack gap={2} start>
        {signature && <SignatureView signature={signature} />}
        {/* A press with no pointer behind it comes from someone who could not draw. */}
        <Button
          name="signature"
          onClick={({ detail }) => setOpenAt(detail === 0 ? 'typed' : (signature?.method ?? 'drawn'))}
        >
          {t(signature ? 'signature.change' : 'signature.add')}
        </Button>
        <Hint>{intent}</Hint>
      </Stack>
      {openAt && (
        <SignatureDialog
          {...{ label, intent, signature, onChange, openAt }}
          onClose={() => setOpenAt(undefined)}
        />
      )}
    </FieldGroup>
  );
}

function SignatureDialog({
  label,
  intent,
  signature,
  onChange,
  openAt,
  onClose,
}: SignatureFieldProps & { readonly openAt: Signature['method']; onClose(): void }) {
  const t = useText();
  const shell = useShellText();
  const [method, setMethod] = useState(openAt);
  const [strokes, setStrokes] = useState<Strokes>(signature?.method === 'drawn' ? signature.strokes : []);
  const [fault, setFault] = useState<'blank' | 'tooLong'>();

  function save({ name = '' }: Record<string, unknown>) {
    const given = v.safeParse(signatureShape, { method, strokes, name });
    if (!given.success) return setFault('tooLong');
    if (isBlankSignature(given.output)) return setFault('blank');
    onChange(given.output);
    onClose();
  }

  return (
    <FormDialog
      title={label}
      action={shell('save')}
      problems={
        fault && [{ field: method === 'typed' ? 'name' : undefined, message: t(`signature.${fault}`) }]
      }
      onSubmit={save}
      onClose={onClose}
    >
      <Row gap={2} role="radiogroup" aria-label={t('signature.method')} css={{ label: { flex: 1 } }}>
        {(['drawn', 'typed'] as const).map((each) => (
          <Pill key={each} name="method" checked={each === method} onChange={() => setMethod(each)}>
            {t(`signature.${each}`)}
          </Pill>
        ))}
      </Row>
      {method === 'drawn' ? (
        <Stack gap={3}>
          <SignaturePad
            label={t('signature.pad')}
            box={SIGNATURE_BOX}
            strokes={strokes}
            onChange={setStrokes}
          />
          <Row spread>
            <Hint>{t('signature.pad')}</Hint>
            <Button look="link" onClick={() => setStrokes([])}>
              {t('signature.clear')}
            </Button>
          </Row>
        </Stack>
      ) : (
        <TextField
          name="name"
          label={t('signature.fullName')}
          autoComplete="name"
          maxLength={100}
          defaultValue={signature?.method === 'typed' ? signature.name : ''}
        />
      )}
      <Hint>{intent}</Hint>
    </FormDialog>
  );
}
