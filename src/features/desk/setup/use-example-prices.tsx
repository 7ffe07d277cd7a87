import { getSettings } from '../../../contract/desk/settings';
import { textIn } from '../../../domain/language';
import { useLanguage } from '../../../runtime/text';
import { useQuery } from '../../../runtime/use-query';
import { PageLink, ResultRow } from '../checks/result-list';
import { hasExamplePrice } from './starter-menus';
import { useSetupText } from './text';

/** A row for the checks' report, if a service still has a starter menu's price. */
export function useExamplePrices() {
  const t = useSetupText();
  const language = useLanguage();
  const services = useQuery(getSettings, {}, { once: true }).data?.settings.business?.services ?? [];
  const examples = services.filter(hasExamplePrice).map(({ name }) => textIn(name, language));
  return (
    examples.length > 0 && (
      <ResultRow verdict="note">
        <p>
          {t('ready.examples', { names: examples.join(', ') })} <PageLink page="services" />
        </p>
      </ResultRow>
    )
  );
}
