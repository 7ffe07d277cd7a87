import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'wouter';
import { ProviderChoices } from '../../blocks/provider-choices/provider-choices';
import { Loaded } from '../../blocks/query/loaded';
import type { StepProps } from '../../blocks/visit/steps';
import { useProviders } from '../../blocks/visit/use-providers';
import { useSelection } from '../../blocks/visit/use-selection';
import { paths } from '../../contract/paths';
import { useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function ProviderStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const { phone } = useWidget().business;
  const { visit, providerId, choose } = useSelection();
  const [, navigate] = useLocation();
  const query = useProviders(visit);
  const providers = query.data?.providers;
  const chosen = providers?.find(({ id }) => id === providerId)?.id ?? null;
  const pick = (id: string | null) => id !== providerId && choose({ providerId: id, start: undefined });

  // With one provider there is nothing to decide, so the step leaves the flow.
  const sole = providers?.length === 1 ? providers[0]?.id : undefined;
  const skip = useEffectEvent((id: string) => choose({ providerId: id, soleProvider: true }));
  useEffect(() => {
    if (sole) skip(sole);
  }, [sole]);

  function next() {
    if (providers || providerId === undefined) pick(chosen);
    onNext();
  }

  return (
    <Screen
      name="provider"
      title={t('provider.title')}
      action={providers?.length !== 0 && shell('next')}
      onBack={onBack}
      onSubmit={next}
    >
      <Loaded query={query} heights={[98, 112, 112]}>
        {(list) =>
          list.providers.length > 0 ? (
            <ProviderChoices
              {...list}
              label={t('provider.title')}
              anyLabel={t('provider.any')}
              chosen={chosen}
              onPick={pick}
              onProfile={(id) => navigate(paths.provider(id))}
            />
          ) : (
            <Notice>{t('provider.none', { phone })}</Notice>
          )
        }
      </Loaded>
    </Screen>
  );
}
