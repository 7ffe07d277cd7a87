import { useLocation } from 'wouter';
import { medium, styled } from '../../../styles/stitches';
import { useText } from '../../blocks/booking-draft/later-text';
import { useText as useProviderText } from '../../blocks/provider-choices/text';
import { Rating } from '../../blocks/rating/rating';
import type { ListedProvider } from '../../contract/availability';
import { laterPaths } from '../../contract/later-paths';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Hint, Row, Stack } from '../../ui/layout';
import { peopleIcon } from '../../ui/more-icons';
import { Pill } from '../../ui/pill';

/** One row that scrolls on a phone. The padding leaves room for the focus ring, which scrolling would clip. */
const Chips = styled('div', {
  display: 'flex',
  gap: '$2',
  margin: '-$1 -$4',
  padding: '$1 $4',
  overflow: 'auto',
  scrollbarWidth: 'none',
  label: {
    flex: 'none',
    gap: '$2',
    minHeight: 52,
    padding: '0 $3 0 $2',
    textAlign: 'start',
    lineHeight: 1.3,
  },
  [medium]: { flexWrap: 'wrap', maxHeight: 156, margin: '-$1', padding: '$1', scrollbarWidth: 'thin' },
});

interface ProviderPickerProps {
  readonly providers: readonly ListedProvider[];
  readonly timeZone: string;
  /** Missing for any provider. */
  readonly chosen: ListedProvider | undefined;
  onPick(id: string | null): void;
}

/** Narrows the times to one provider's. With only one, it says who that is. */
export function ProviderPicker({ providers, timeZone, chosen, onPick }: ProviderPickerProps) {
  const t = useText();
  const words = useProviderText();
  const format = useFormat();
  const time = useTimeFormat(timeZone);
  const [, navigate] = useLocation();
  const isSole = providers.length === 1;
  const shown = isSole ? providers[0] : chosen;

  return (
    <Stack gap={3}>
      {!isSole && (
        <Chips role="radiogroup" aria-label={t('provider.title')}>
          <Pill part="provider" name="provider" checked={!chosen} onChange={() => onPick(null)}>
            <Avatar icon={peopleIcon} size={36} />
            {t('provider.any')}
          </Pill>
          {providers.map(({ id, name, portrait, rating, reviewCount }) => (
            <Pill
              key={id}
              part="provider"
              name="provider"
              checked={id === chosen?.id}
              onChange={() => onPick(id)}
            >
              <Avatar name={name} picture={format.picture(portrait)} size={36} />
              <span>
                {name}
                <Rating value={rating} count={reviewCount} />
              </span>
            </Pill>
          ))}
        </Chips>
      )}
      {shown && (
        <Row>
          {isSole && <Avatar name={shown.name} picture={format.picture(shown.portrait)} size={36} />}
          <Hint css={{ flex: 1 }}>
            {[
              isSole && shown.name,
              format.text(shown.title),
              shown.nextStart && words('nextFree', { time: time(shown.nextStart, 'moment') }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Hint>
          <Button
            look="link"
            aria-label={words('profileOf', { name: shown.name })}
            onClick={() => navigate(laterPaths.provider(shown.id))}
          >
            {words('profile')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
