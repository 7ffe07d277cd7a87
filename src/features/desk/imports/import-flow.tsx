import { useRef } from 'react';
import { styled } from '../../../../styles/stitches';
import { type Counts, type ImportKind, MOST_UPLOAD_MEGABYTES } from '../../../contract/desk/imports';
import { Button } from '../../../ui/button';
import { FieldGroup } from '../../../ui/field';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { checkIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { EncodingQuestion, Questions, ReadingChoices, SkipChoice } from './choices';
import { KindDoubt, Mistakes, Notes, Sample, Tally } from './report';
import { useText } from './text';
import { useImport } from './use-import';

const Bar = styled('progress', { width: '100%', accentColor: '$colors$link' });

interface ImportFlowProps {
  readonly kind: ImportKind;
  /** Called once a file has been imported. For services, the settings in force are then a new revision. */
  onDone?(counts: Counts): void;
}

/** Chooses, previews and imports one file. It has no form and no submit button, so it may sit inside a `<form>`. */
export function ImportFlow({ kind, onDone }: ImportFlowProps) {
  const t = useText();
  const { file, choices, report, readings, run, problem, done, progress, open, choose, confirm } = useImport(
    kind,
    onDone,
  );
  const chooser = useRef<HTMLInputElement>(null);
  const isImporting = run?.step === 'import';
  const choosing = report && !done && !isImporting && { kind, report, choices, onChoose: choose };

  return (
    <Stack gap={4}>
      <FieldGroup
        name="import.file"
        label={t('file')}
        hint={`${t(`kinds.${kind}.hint`)} ${t('fileHint', { most: MOST_UPLOAD_MEGABYTES })}`}
        problem={problem}
      >
        <Row gap={3} wraps>
          <Button name="import.file" disabled={isImporting} onClick={() => chooser.current?.click()}>
            {t(file || done ? 'chooseAnother' : 'choose')}
          </Button>
          {file && (
            <Text size="small" css={{ overflowWrap: 'anywhere' }}>
              {file.name}
            </Text>
          )}
        </Row>
        <input
          ref={chooser}
          hidden
          type="file"
          accept=".csv, .tsv, .txt, text/csv"
          onChange={({ target }) => {
            const [chosen] = target.files ?? [];
            if (chosen)
              void open(chosen).finally(() => {
                target.value = '';
              });
          }}
        />
      </FieldGroup>

      {choosing && readings && <EncodingQuestion {...choosing} readings={readings} />}
      {choosing && !report.readings && (
        <>
          <KindDoubt kind={kind} report={report} />
          <Mistakes report={report} />
          <SkipChoice {...choosing} />
          <Questions {...choosing} />
          <ReadingChoices {...choosing} />
          <Sample report={report} />
        </>
      )}
      {report && done && <Mistakes report={report} />}
      {report && !isImporting && <Notes report={report} />}

      <Stack gap={1} role="status">
        {run && (
          <>
            <Hint>
              {progress
                ? t(`stages.${progress.stage}`, { ...progress })
                : t(isImporting ? 'importing' : 'reading')}
            </Hint>
            <Bar
              aria-label={t(isImporting ? 'importing' : 'reading')}
              value={progress?.done}
              max={progress?.total}
            />
          </>
        )}
        {done && (
          <Notice tone="accent" icon={checkIcon}>
            <Tally title={t('done')} counts={done} isDone />
          </Notice>
        )}
        {report?.counts && !run && !done && (
          <Notice>
            <Tally title={t('preview')} counts={report.counts} />
          </Notice>
        )}
      </Stack>
      {report?.counts && !done && (
        <Row>
          <Button look="primary" busy={!!run} onClick={confirm}>
            {t(`kinds.${kind}.action`)}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
