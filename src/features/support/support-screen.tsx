import { useState } from 'react';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import { telephoneLink } from '../../blocks/business/business-details';
import { prepareFile } from '../../blocks/file/prepare-file';
import { Loaded } from '../../blocks/query/loaded';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import type { OutputOf } from '../../contract/call';
import { documentLimits } from '../../contract/documents';
import { paths } from '../../contract/paths';
import { addSupportRequest } from '../../contract/support';
import { getWhiteLabel } from '../../contract/white-label';
import { useHost, useSignIn, useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTabDraft } from '../../runtime/use-tab-draft';
import { Emblem } from '../../ui/alert-screen';
import { Card } from '../../ui/choice';
import { SelectField, TextAreaField, TextField } from '../../ui/field';
import { Icon, phoneIcon } from '../../ui/icon';
import { IconLine } from '../../ui/icon-line';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { checkIcon, mailIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { labeledOptions } from '../../ui/options';
import { Screen } from '../../ui/screen';
import { FileField } from './file-field';
import { useText } from './text';

const typedFields = v.record(v.string(), v.string());

type Receipt = OutputOf<typeof addSupportRequest>;

/** `topic` is the key of the one to start on. Where the form is switched off, it says how else to get help. */
export function SupportScreen({ topic }: { readonly topic: string | undefined }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const send = useSend();
  const { prefill } = useHost();
  const { business, hasSupport } = useWidget();
  const isSignedIn = !!useSignIn();
  const details = useQuery(getWhiteLabel, {});
  const draft = useTabDraft('support', typedFields);
  const { saved = {} } = draft;
  const [receipt, setReceipt] = useState<Receipt>();
  const { formFor, field } = useSubmit(
    {
      name: t('name'),
      email: t('email'),
      topic: t('topic'),
      detail: t('detail'),
      attachment: t('attachment'),
    },
    {
      'file.empty': 'attachment',
      'file.wrongType': 'attachment',
      'file.tooLarge': 'attachment',
      'file.imageTooLarge': 'attachment',
    },
  );

  async function submit({ attachment: file, ...values }: Record<string, FormDataEntryValue>) {
    const input = readForm(addSupportRequest.input, { ...values, language });
    // With nothing chosen, a browser still sends a file that has no name.
    const attachment = file instanceof File && file.name ? await prepareFile(file) : undefined;
    setReceipt(await send(addSupportRequest, { ...input, attachment }));
    draft.drop();
  }

  if (receipt) return <Received {...receipt} />;
  return (
    <Loaded query={draft.pending ?? details} screen heights={[56, 69, 140, 69]}>
      {({ email, supportTopics }) => (
        <Screen
          name="support"
          narrow
          title={t('title')}
          lead={hasSupport && t('lead')}
          action={hasSupport && t('send')}
          onInput={({ currentTarget }) => {
            const texts = [...new FormData(currentTarget)].filter(
              (entry): entry is [string, string] => typeof entry[1] === 'string',
            );
            draft.keep(Object.fromEntries(texts));
          }}
          {...formFor(submit)}
        >
          {hasSupport && (
            <>
              {!isSignedIn && (
                <>
                  <TextField
                    {...field('name')}
                    autoComplete="name"
                    defaultValue={
                      saved.name ?? [prefill.firstName, prefill.lastName].filter(Boolean).join(' ')
                    }
                  />
                  <TextField
                    {...field('email')}
                    type="email"
                    autoComplete="email"
                    spellCheck={false}
                    defaultValue={saved.email ?? prefill.email}
                  />
                </>
              )}
              <SelectField {...field('topic')} defaultValue={saved.topic ?? topic?.toLowerCase()}>
                <option value="">{t('choose')}</option>
                {labeledOptions(supportTopics, ({ name }) => format.text(name))}
              </SelectField>
              <TextAreaField {...field('detail')} rows={5} defaultValue={saved.detail} />
              <FileField
                {...field('attachment')}
                optional
                hint={t('attachmentHint')}
                accept={Object.keys(documentLimits).join()}
              />
            </>
          )}
          <Notice>{t('emergency')}</Notice>
          <Stack gap={3}>
            <IconLine icon={phoneIcon}>
              <a href={telephoneLink(business.phone)}>{business.phone}</a>
            </IconLine>
            {email && (
              <IconLine icon={mailIcon}>
                <a href={`mailto:${email}`}>{email}</a>
              </IconLine>
            )}
          </Stack>
        </Screen>
      )}
    </Loaded>
  );
}

function Received({ reference, email }: Receipt) {
  const t = useText();
  const shell = useShellText();
  const [, navigate] = useLocation();
  return (
    <Screen
      name="support-sent"
      narrow
      title={t('sent.title')}
      lead={t('sent.lead', { email })}
      action={shell('continue')}
      onSubmit={() => navigate(paths.home)}
    >
      <Card padded>
        <Row gap={4}>
          <Emblem>
            <Icon path={checkIcon} size={24} />
          </Emblem>
          <div>
            <Hint>{t('sent.reference')}</Hint>
            <Text size="large" strong>
              {reference}
            </Text>
          </div>
        </Row>
      </Card>
    </Screen>
  );
}
