import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '../../blocks/query/loaded';
import { Rating } from '../../blocks/rating/rating';
import type { StepProps } from '../../blocks/visit/steps';
import { useProviders } from '../../blocks/visit/use-providers';
import { useSelection } from '../../blocks/visit/use-selection';
import type { ListedProvider } from '../../contract/availability';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { paths } from '../../runtime/paths';
import { useShellText } from '../../runtime/shell-text';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Emblem } from '../../ui/alert-screen';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Icon } from '../../ui/icon';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { peopleIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function ProviderStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const { phone } = useWidget().business;
  const { visit, providerId, choose } = useSelection();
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
            <ProviderList {...list} chosen={chosen} onPick={pick} />
          ) : (
            <Notice>{t('provider.none', { phone })}</Notice>
          )
        }
      </Loaded>
    </Screen>
  );
}

interface ProviderListProps {
  readonly providers: readonly ListedProvider[];
  readonly timeZone: string;
  readonly chosen: string | null;
  onPick(id: string | null): void;
}

function ProviderList({ providers, timeZone, chosen, onPick }: ProviderListProps) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(timeZone);
  const [, navigate] = useLocation();
  const soonest = Math.min(...providers.map(({ nextStart }) => nextStart ?? Number.POSITIVE_INFINITY));

  const nextFree = (start: number | null) =>
    start !== null && Number.isFinite(start) ? (
      <Text size="small" tone="accent">
        {t('provider.nextFree', { time: time(start, 'moment') })}
      </Text>
    ) : (
      <Hint>{t('provider.noTimes')}</Hint>
    );

  return (
    <Stack gap={3} role="group" aria-label={t('provider.title')}>
      <Choice part="provider" name="provider" checked={chosen === null} onChange={() => onPick(null)}>
        <Stack gap={0} grow>
          <Text strong>{t('provider.any')}</Text>
          <Hint>{t('provider.anyHint')}</Hint>
          {nextFree(soonest)}
        </Stack>
        <Emblem>
          <Icon path={peopleIcon} size={24} />
        </Emblem>
      </Choice>
      {providers.map(({ id, name, title, portrait, rating, reviewCount, nextStart }) => (
        <Choice
          key={id}
          part="provider"
          name="provider"
          checked={chosen === id}
          onChange={() => onPick(id)}
          footer={
            <Row css={{ width: 'fit-content', margin: '-$3 0 $3 48px' }}>
              <Button
                look="link"
                aria-label={t('provider.profileOf', { name })}
                onClick={() => navigate(paths.provider(id))}
              >
                {t('provider.profile')}
              </Button>
            </Row>
          }
        >
          <Stack gap={0} grow>
            <Row wraps css={{ rowGap: 0 }}>
              <Text strong>{name}</Text>
              <Rating value={rating} count={reviewCount} />
            </Row>
            <Hint>{format.text(title)}</Hint>
            {nextFree(nextStart)}
          </Stack>
          <Avatar name={name} picture={format.picture(portrait)} />
        </Choice>
      ))}
    </Stack>
  );
}
