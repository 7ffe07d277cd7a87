import { Fragment, useState } from 'react';
import { useSearch } from 'wouter';
import { DownloadButton } from '../../../blocks/file/download-button';
import { AnswerSheet, SignatureSheet, signerName } from '../../../blocks/form-renderer/answer-sheet';
import { ScreeningNotice } from '../../../blocks/form-renderer/screening-notice';
import { GoButton } from '../../../blocks/navigation/go-button';
import { Loaded } from '../../../blocks/query/loaded';
import { getChartRecord, getChartRecordPdf } from '../../../contract/desk/charts';
import { deskPaths } from '../../../contract/desk/paths';
import type { StaffRole } from '../../../domain/forms/resolved-form';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { Row } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { NoteNotices } from '../clients/note-notices';
import { useClinicTime } from '../context';
import { useText } from '../text';
import { StaffPartScreen } from './staff-part-screen';
import { useLeaveChart } from './use-leave-chart';

/** A client's record of a form, with the parts that staff have signed or have yet to. */
export function RecordScreen(ids: { readonly bookingId: string; readonly recordId: string }) {
  const t = useText();
  const time = useClinicTime();
  const send = useSend();
  const leave = useLeaveChart(deskPaths.booking(ids.bookingId));
  const search = useSearch();
  const [signing, setSigning] = useState<StaffRole>();

  return (
    <Loaded query={useQuery(getChartRecord, ids)} screen heights={[56, 44, 320]}>
      {({ record, parts, today, clientNotes }) => {
        const { form, patient, answers, screening, ruling, createdAt, hash } = record;
        if (signing)
          return (
            <StaffPartScreen
              {...{ ids, record, today }}
              part={signing}
              onClose={() => setSigning(undefined)}
            />
          );
        return (
          <Screen
            name="record"
            prose
            title={form.title}
            lead={`${patient.name} · ${time(createdAt, 'date')}`}
            onBack={leave}
          >
            <NoteNotices notes={clientNotes} />
            {ruling && (
              <Notice
                tone="danger"
                action={
                  ruling.recordId !== record.id && (
                    <GoButton
                      look="link"
                      to={`${deskPaths.record(ids.bookingId, ruling.recordId)}?${search}`}
                    >
                      {t('chart.openRuling')}
                    </GoButton>
                  )
                }
              >
                {t('chart.ruling', { name: ruling.by, date: time(ruling.at, 'date') })}
              </Notice>
            )}
            <ScreeningNotice findings={screening.findings} />
            {parts.map(
              ({ role, signed, canSign }) =>
                !signed && (
                  <Notice
                    key={role}
                    action={
                      canSign && (
                        <Button look="link" onClick={() => setSigning(role)}>
                          {t(`chart.signAs.${role}`)}
                        </Button>
                      )
                    }
                  >
                    {t(`actionItems.kind.${role}ToSign`)}
                  </Notice>
                ),
            )}
            <Row>
              <DownloadButton fetchFile={() => send(getChartRecordPdf, ids)}>
                {t('chart.download')}
              </DownloadButton>
            </Row>
            <AnswerSheet form={form} answers={answers} />
            {record.signing && (
              <SignatureSheet
                signature={record.signing.signature}
                by={signerName(record.signing.signer, patient)}
                at={createdAt}
                hash={hash}
              />
            )}
            {parts.map(
              ({ role, signed }) =>
                signed && (
                  <Fragment key={role}>
                    <AnswerSheet
                      form={form}
                      part={form.staffParts.find((part) => part.role === role)}
                      answers={signed.answers}
                    />
                    <SignatureSheet {...signed} />
                  </Fragment>
                ),
            )}
          </Screen>
        );
      }}
    </Loaded>
  );
}
