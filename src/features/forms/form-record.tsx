import { DownloadButton } from '../../blocks/file/download-button';
import { AnswerSheet, SignatureSheet, signerName } from '../../blocks/form-renderer/answer-sheet';
import { ExclusionNotice } from '../../blocks/form-renderer/exclusion-notice';
import { ScreeningNotice } from '../../blocks/form-renderer/screening-notice';
import { Loaded } from '../../blocks/query/loaded';
import { getFormRecord, getFormRecordPdf } from '../../contract/form-records';
import { useClientId, useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';

interface FormRecordProps {
  readonly id: string;
  readonly onDone?: (() => void) | undefined;
  onFillAgain(formId: string, personId: string | undefined): void;
}

/** A form as it was recorded, with its result. It never changes: a correction is a new one. */
export function FormRecord({ id, onDone, onFillAgain }: FormRecordProps) {
  const t = useText();
  const shell = useShellText();
  const time = useTimeFormat();
  const send = useSend();
  const clientId = useClientId();
  const { phone } = useWidget().business;

  return (
    <Loaded query={useQuery(getFormRecord, { id })} screen heights={[56, 48, 44, 220]}>
      {({ form, formId, patient, answers, screening, signing, ruling, exclusion, createdAt, hash }) => (
        <Screen
          name="form-record"
          prose
          title={form.title}
          lead={`${patient.name} · ${time(createdAt, 'date')}`}
          action={onDone && shell('continue')}
          onSubmit={onDone}
        >
          {ruling && (
            <Notice tone="danger">{t('record.ruling', { date: time(ruling.at, 'date'), phone })}</Notice>
          )}
          {exclusion && !ruling && <ExclusionNotice exclusion={exclusion} />}
          {signing && !exclusion && (
            <Notice tone="accent" icon={checkIcon}>
              {t(
                screening.outcome === 'eligible' && form.rules.length > 0
                  ? 'record.eligible'
                  : 'record.signed',
              )}
            </Notice>
          )}
          <ScreeningNotice findings={screening.findings} />
          {screening.outcome !== 'eligible' && !exclusion && (
            <p>{t(`record.${screening.outcome}`, { phone })}</p>
          )}
          <Row gap={2} wraps>
            <DownloadButton fetchFile={() => send(getFormRecordPdf, { id })}>
              {t('record.download')}
            </DownloadButton>
            <Button onClick={() => onFillAgain(formId, patient.id === clientId ? undefined : patient.id)}>
              {t('record.again')}
            </Button>
          </Row>
          <AnswerSheet form={form} answers={answers} />
          {signing && (
            <SignatureSheet
              signature={signing.signature}
              by={signerName(signing.signer, patient)}
              at={createdAt}
              hash={hash}
            />
          )}
        </Screen>
      )}
    </Loaded>
  );
}
