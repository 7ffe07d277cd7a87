import { useLocation, useSearch } from 'wouter';
import { useGoToStep } from '../../blocks/booking-draft/use-selection';
import { GoButton } from '../../blocks/navigation/go-button';
import { Loaded } from '../../blocks/query/loaded';
import { Rating } from '../../blocks/rating/rating';
import { laterPaths } from '../../contract/later-paths';
import { getProvider } from '../../contract/providers';
import { useFormat } from '../../runtime/format';
import { useQuery } from '../../runtime/use-query';
import { Avatar } from '../../ui/avatar';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { ReviewList } from './review-list';
import { useText } from './text';

interface ProviderProfileProps {
  readonly id: string;
  /** These two lead into a visit's booking unless they are given. */
  onBack?(): void;
  onTimes?(): void;
}

export function ProviderProfile({ id, onBack, onTimes }: ProviderProfileProps) {
  const t = useText();
  const format = useFormat();
  const goTo = useGoToStep();
  const [path, navigate] = useLocation();
  const search = useSearch();
  // A doctor's route holds the consultation in the making.
  const back = onBack ? `?${new URLSearchParams({ back: `${path}?${search}` })}` : '';

  return (
    <Loaded query={useQuery(getProvider, { id })} screen heights={[56, 72, 96, 180]}>
      {({ name, title, portrait, rating, reviewCount, bio, licensedIn, reviews }) => (
        <Screen
          name="provider-profile"
          title={name}
          action={t('seeTimes')}
          onBack={onBack ?? (() => goTo('time'))}
          onSubmit={onTimes ?? (() => navigate(laterPaths.otherTimes(id)))}
        >
          <Row gap={4}>
            <Avatar name={name} picture={format.picture(portrait)} size={72} />
            <Stack gap={0}>
              <Text strong>{format.text(title)}</Text>
              {licensedIn.length > 0 && <Hint>{t('licensedIn', { states: licensedIn.join(', ') })}</Hint>}
              <Rating value={rating} count={reviewCount} />
            </Stack>
          </Row>
          <Text>{format.text(bio)}</Text>
          <Section
            title={t('reviews')}
            action={
              reviewCount > reviews.length && (
                <GoButton look="link" to={`${laterPaths.reviews(id)}${back}`}>
                  {t('viewAll')}
                </GoButton>
              )
            }
          >
            <ReviewList reviews={reviews} />
          </Section>
        </Screen>
      )}
    </Loaded>
  );
}
