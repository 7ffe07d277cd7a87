import { hairline, styled } from '../../../../styles/stitches';
import { useSubmit } from '../../../blocks/submit/use-submit';
import { keepSetupStep } from '../../../contract/desk/first-run';
import { getSettings } from '../../../contract/desk/settings';
import { getDeskSession } from '../../../contract/desk/sign-in';
import { paths } from '../../../contract/paths';
import type { Written } from '../../../domain/catalog/business-file';
import { LANGUAGE_PARAMETER, textIn } from '../../../domain/language';
import { useLanguage } from '../../../runtime/text';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Hint } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { BusinessReport, ServerReport } from '../checks/check-report';
import { PageLink, ResultRow } from '../checks/result-list';
import { useCheckText } from '../checks/text';
import { useDesk } from '../context';
import { SnippetSection } from '../settings/snippet-section';
import { hasExamplePrice } from './starter-menus';
import { useSetupText } from './text';
import { useStep } from './use-step';

const Widget = styled('iframe', { width: '100%', height: 620, border: hairline, borderRadius: '$control' });

/** What no check can tell has been done. */
function Reminders({ services }: { readonly services: Written<'services'>[] }) {
  const t = useSetupText();
  const language = useLanguage();
  const examples = services.filter(hasExamplePrice).map(({ name }) => textIn(name, language));
  return (
    <>
      {examples.length > 0 && (
        <ResultRow verdict="note">
          <p>
            {t('ready.examples', { names: examples.join(', ') })} <PageLink page="services" />
          </p>
        </ResultRow>
      )}
      <ResultRow verdict="note">
        <p>
          {t('ready.forms')} <PageLink page="forms" />
        </p>
      </ResultRow>
    </>
  );
}

export function ReadyStep() {
  const t = useSetupText();
  const check = useCheckText();
  const send = useSend();
  const language = useLanguage();
  const { staff, business } = useDesk();
  const { screen, next } = useStep('ready');
  const { run, form } = useSubmit();
  const services = useQuery(getSettings, {}, { once: true }).data?.settings.business?.services ?? [];

  const finish = () =>
    run(async () => {
      await send(keepSetupStep, { step: null });
      await refresh(getDeskSession);
      next();
    });

  return (
    <Screen prose {...screen} {...form} action={t('ready.finish')} onSubmit={finish}>
      <Widget
        title={t('ready.widget')}
        src={`${paths.business(business.code)}?${LANGUAGE_PARAMETER}=${language}`}
      />
      <SnippetSection />
      <Section title={t('ready.remains')}>
        <Hint>{t('ready.remainsHint')}</Hint>
        <BusinessReport>
          <Reminders services={services} />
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
