import type { ListedProvider } from '../../contract/availability';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Emblem } from '../../ui/alert-screen';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Icon } from '../../ui/icon';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { peopleIcon } from '../../ui/more-icons';
import { Rating } from '../rating/rating';
import { useText } from './text';

interface ProviderChoicesProps {
  readonly providers: readonly ListedProvider[];
  readonly label: string;
  readonly anyLabel: string;
  readonly chosen: string | null;
  onPick(id: string | null): void;
  onProfile(id: string): void;
}

export function ProviderChoices({
  label,
  anyLabel,
  providers,
  chosen,
  onPick,
  onProfile,
}: ProviderChoicesProps) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat();
  const soonest = Math.min(...providers.map(({ nextStart }) => nextStart ?? Number.POSITIVE_INFINITY));

  const nextFree = (start: number | null) =>
    start !== null && Number.isFinite(start) ? (
      <Text size="small" tone="accent">
        {t('nextFree', { time: time(start, 'moment') })}
      </Text>
    ) : (
      <Hint>{t('noTimes')}</Hint>
    );

  return (
    <Stack gap={3} role="group" aria-label={label}>
      <Choice part="provider" name="provider" checked={chosen === null} onChange={() => onPick(null)}>
        <Stack gap={0} grow>
          <Text strong>{anyLabel}</Text>
          <Hint>{t('anyHint')}</Hint>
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
              <Button look="link" aria-label={t('profileOf', { name })} onClick={() => onProfile(id)}>
                {t('profile')}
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
