import { useLocation } from 'wouter';
import { ExclusionNotice } from '../../blocks/form-renderer/exclusion-notice';
import { ScreeningNotice } from '../../blocks/form-renderer/screening-notice';
import type { FormRecordSummary } from '../../contract/form-records';
import type { Program } from '../../contract/program-shapes';
import { checkProgram } from '../../contract/programs';
import { virtualPaths } from '../../contract/virtual-paths';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function Passed({ program, onContinue }: { readonly program: Program; onContinue(): void }) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  return (
    <Screen
      name="assessment-result"
      prose
      title={t('passed.title')}
      action={shell('continue')}
      onSubmit={onContinue}
    >
      <Notice tone="accent" icon={checkIcon}>
        {t('passed.started', { name: format.text(program.name), reference: program.reference })}
      </Notice>
      <p>{t('passed.text')}</p>
    </Screen>
  );
}

/** It has the same name as `Passed`, since the host page hears that and must not learn the result. */
export function Failed({
  record,
  offerId,
}: {
  readonly record?: FormRecordSummary;
  readonly offerId: string;
}) {
  const exclusion = useQuery(checkProgram, { offerId }, { once: true }).data?.exclusion;
  const t = useText();
  const { phone } = useWidget().business;
  const [, navigate] = useLocation();
  return (
    <Screen
      name="assessment-result"
      prose
      title={t('failed.title')}
      action={t('failed.action')}
      onSubmit={() => navigate(virtualPaths.services)}
    >
      {record ? (
        <ScreeningNotice findings={record.screening.findings} />
      ) : (
        <p>{exclusion?.reasons.join(' ')}</p>
      )}
      {exclusion && <ExclusionNotice exclusion={exclusion} />}
      <p>{t('failed.text', { phone })}</p>
    </Screen>
  );
}
