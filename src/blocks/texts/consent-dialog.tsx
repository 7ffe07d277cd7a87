import { useState } from 'react';
import type { OutputOf } from '../../contract/call';
import { getProfile } from '../../contract/profile';
import { getTextChoice, proveTextNumber, sendTextCode } from '../../contract/texts';
import { getWhiteLabel } from '../../contract/white-label';
import { useLanguage } from '../../runtime/text';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { CheckField, TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Row, Text } from '../../ui/layout';
import { CodeField } from '../sign-in/code-field';
import { readForm, useSubmit } from '../submit/use-submit';
import { useText } from './text';

function Policies() {
  const t = useText();
  const { termsUrl, privacyUrl } = useQuery(getWhiteLabel, {}).data ?? {};
  const link = (href: string | null | undefined, label: string) =>
    href && (
      <a href={href} target="_blank" rel="noreferrer">
        {label}
      </a>
    );
  if (!termsUrl && !privacyUrl) return null;
  return (
    <Row gap={4} wraps css={{ fontSize: '$small' }}>
      {link(termsUrl, t('terms'))}
      {link(privacyUrl, t('privacy'))}
    </Row>
  );
}

/** Asks for the number and the consent, then for the code that proves the number. */
export function ConsentDialog({
  phone,
  wording,
  awaited,
  onClose,
}: OutputOf<typeof getTextChoice> & { onClose(): void }) {
  const t = useText();
  const language = useLanguage();
  const send = useSend();
  const [number, setNumber] = useState(awaited ?? phone);
  const [hasCode, setHasCode] = useState(awaited !== null);
  const { run, formFor, field } = useSubmit(
    { phone: t('phone'), agrees: t('consent'), code: t('code') },
    { 'signIn.wrongCode': 'code', 'text.stopped': 'phone' },
  );

  async function ask(values: Record<string, unknown>) {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const input = readForm(sendTextCode.input, {
      phone: values.phone,
      agrees: 'agrees' in values,
      timeZone,
      language,
    });
    await send(sendTextCode, input);
    await refresh(getTextChoice);
    setNumber(input.phone);
    setHasCode(true);
  }

  async function prove(values: object) {
    await send(proveTextNumber, readForm(proveTextNumber.input, values));
    await refresh(getTextChoice, getProfile);
    onClose();
  }

  return (
    <FormDialog
      title={t('turnOn')}
      action={t(hasCode ? 'prove' : 'send')}
      onClose={onClose}
      {...formFor((values) => (hasCode ? prove(values) : ask(values)))}
    >
      {hasCode ? (
        <>
          <CodeField {...field('code')} autoFocus hint={t('sentTo', { phone: awaited ?? number })} />
          <Button look="link" css={{ alignSelf: 'flex-start' }} onClick={() => run(() => setHasCode(false))}>
            {t('again')}
          </Button>
        </>
      ) : (
        <>
          <TextField
            {...field('phone')}
            type="tel"
            autoComplete="tel"
            hint={t('phoneHint')}
            defaultValue={number}
          />
          <Text as="div" size="small">
            <CheckField name="agrees" label={wording} />
          </Text>
          <Policies />
        </>
      )}
    </FormDialog>
  );
}
