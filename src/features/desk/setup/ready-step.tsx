import { hairline, styled } from '../../../../styles/stitches';
import { useSubmit } from '../../../blocks/submit/use-submit';
import { keepSetupStep } from '../../../contract/desk/first-run';
import { getDeskSession } from '../../../contract/desk/sign-in';
import { paths } from '../../../contract/paths';
import { LANGUAGE_PARAMETER } from '../../../domain/language';
import { useLanguage } from '../../../runtime/text';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Hint } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { BusinessReport, ServerReport } from '../checks/check-report';
import { PageLink, ResultRow } from '../checks/result-list';
import { useCheckText } from '../checks/text';
import { useDesk } from '../context';
import { SnippetSection } from '../settings/snippet-section';
import { useSetupText } from './text';
import { useExamplePrices } from './use-example-prices';
import { useStep } from './use-step';

const Widget = styled('iframe', { width: '100%', height: 620, border: hairline, borderRadius: '$control' });

export function ReadyStep() {
  const t = useSetupText();
  const check = useCheckText();
  const send = useSend();
  const language = useLanguage();
  const { staff, business } = useDesk();
  const { screen, next } = useStep('ready');
  const { formFor } = useSubmit();
  const examplePrices = useExamplePrices();

  async function finish() {
    await send(keepSetupStep, { step: null });
    await refresh(getDeskSession);
    next();
  }

  return (
    <Screen prose {...screen} {...formFor(finish)} action={t('ready.finish')}>
      <Widget
        title={t('ready.widget')}
        src={`${paths.business(business.code)}?${LANGUAGE_PARAMETER}=${language}`}
      />
      <SnippetSection />
      <Section title={t('ready.remains')}>
        <Hint>{t('ready.remainsHint')}</Hint>
        <BusinessReport>
          {examplePrices}
          <ResultRow verdict="note">
            <p>
              {t('ready.forms')} <PageLink page="forms" />
            </p>
          </ResultRow>
        </BusinessReport>
        {staff.overseesAll && (
          <>
            <Hint>{check('serverHint')}</Hint>
            <ServerReport>
              <ResultRow verdict="note">{t('ready.backup')}</ResultRow>
            </ServerReport>
          </>
        )}
      </Section>
    </Screen>
  );
}
