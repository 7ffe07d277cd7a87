import { FormText } from '../../blocks/form-renderer/form-text';
import { SignatureField } from '../../blocks/form-renderer/signature-field';
import type { ResolvedForm } from '../../domain/forms/resolved-form';
import type { Signature } from '../../domain/forms/signature';
import { useErrorText } from '../../runtime/error-text';
import { CheckField, TextField } from '../../ui/field';
import type { Problem } from '../../ui/form';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { useText } from './text';

export interface Signing {
  signature?: Signature;
  agrees?: boolean;
  name?: string;
  relationship?: string;
}

const guardianFields = ['name', 'relationship'] as const;

/** What is still missing before a form can be signed. */
export function useSigningProblems() {
  const t = useText();
  const errorText = useErrorText();
  return (signing: Signing, byGuardian: boolean): Problem[] => [
    ...guardianFields
      .filter((key) => byGuardian && !signing[key]?.trim())
      .map((key) => ({
        field: `guardian:${key}`,
        label: t(`guardian.${key}`),
        message: errorText('field.required'),
      })),
    ...(signing.agrees ? [] : [{ field: 'signing:consent', message: errorText('form.electronicConsent') }]),
    ...(signing.signature ? [] : [{ field: 'signature', message: t('signatureRequired') }]),
  ];
}

interface SigningSectionProps {
  readonly form: ResolvedForm;
  readonly byGuardian: boolean;
  readonly signing: Signing;
  onChange(signing: Signing): void;
}

export function SigningSection({ form, byGuardian, signing, onChange }: SigningSectionProps) {
  const t = useText();
  const { disclosure, consent, intent } = form.signing;
  return (
    <Section title={t('signing')}>
      <Stack>
        {byGuardian && <Notice>{t('guardian.needed')}</Notice>}
        {byGuardian &&
          guardianFields.map((key) => (
            <TextField
              key={key}
              name={`guardian:${key}`}
              label={t(`guardian.${key}`)}
              maxLength={100}
              autoComplete="off"
              defaultValue={signing[key]}
              onChange={({ target }) => onChange({ ...signing, [key]: target.value })}
            />
          ))}
        <FormText blocks={disclosure} small />
        <CheckField
          name="signing:consent"
          label={consent}
          checked={!!signing.agrees}
          onChange={({ target }) => onChange({ ...signing, agrees: target.checked })}
        />
        <SignatureField
          label={t(byGuardian ? 'guardian.signature' : 'patientSignature')}
          intent={intent}
          signature={signing.signature}
          onChange={(signature) => onChange({ ...signing, signature })}
        />
      </Stack>
    </Section>
  );
}
