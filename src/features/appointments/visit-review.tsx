import { useState } from 'react';
import { focusRing, styled } from '../../../styles/stitches';
import { Loaded } from '../../blocks/query/loaded';
import { Rating, STAR_COLOR } from '../../blocks/rating/rating';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { useTask } from '../../blocks/submit/use-task';
import { listProviders } from '../../contract/availability';
import type { Booking } from '../../contract/bookings';
import { getProvider, listReviews } from '../../contract/providers';
import { getOwnReview, type OwnReview, removeReview, saveReview } from '../../contract/reviews';
import { getFeatureFlags } from '../../contract/white-label';
import { useShellText } from '../../runtime/shell-text';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { CheckField, FieldGroup, TextAreaField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Icon, starIcon } from '../../ui/icon';
import { Hint, Row, Text } from '../../ui/layout';
import { unseenInput } from '../../ui/pill';
import { Section } from '../../ui/section';
import { useText } from './text';

const Star = styled('label', {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  width: 44,
  height: 44,
  borderRadius: '$control',
  color: '$edge',
  '&:has(:focus-visible)': focusRing,
  svg: { pointerEvents: 'none' },
  input: unseenInput,
  variants: { lit: { true: { svg: { fill: STAR_COLOR } } } },
});

const refreshRatings = () => refresh(getOwnReview, getProvider, listReviews, listProviders);

/** The review of a completed visit that the client booked, or an invitation to write it. */
export function VisitReview({ booking: { id, provider } }: { readonly booking: Booking }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const task = useTask();
  const isOn = useQuery(getFeatureFlags, {}).data?.reviews;
  const query = useQuery(getOwnReview, { id });
  const [writing, setWriting] = useState(false);
  const remove = () => task.run(() => send(removeReview, { bookingId: id }).then(refreshRatings));
  if (!isOn) return null;

  return (
    <Loaded query={query} heights={[96]}>
      {(review) => (
        <Section
          title={t(review ? 'review.yours' : 'review.title')}
          action={
            review && (
              <Row gap={4}>
                <Button look="link" onClick={() => setWriting(true)}>
                  {shell('change')}
                </Button>
                <Button look="link" busy={task.busy} onClick={remove}>
                  {shell('remove')}
                </Button>
              </Row>
            )
          }
        >
          {review ? (
            <>
              <Rating value={review.rating} />
              {review.text && <Text css={{ whiteSpace: 'pre-line' }}>{review.text}</Text>}
            </>
          ) : (
            <Row spread wraps>
              <Hint>{t('review.ask', { name: provider.name })}</Hint>
              <Button onClick={() => setWriting(true)}>{t('review.write')}</Button>
            </Row>
          )}
          {writing && <ReviewDialog bookingId={id} review={review} onClose={() => setWriting(false)} />}
        </Section>
      )}
    </Loaded>
  );
}

function ReviewDialog({
  bookingId,
  review,
  onClose,
}: {
  bookingId: string;
  review: OwnReview | null;
  onClose(): void;
}) {
  const t = useText();
  const send = useSend();
  const [rating, setRating] = useState(review?.rating ?? 0);
  const { formFor, field } = useSubmit({ rating: t('review.rating'), text: t('review.text') });

  async function save({ text, showsName }: Record<string, unknown>) {
    await send(saveReview, readForm(saveReview.input, { bookingId, rating, text, showsName: !!showsName }));
    await refreshRatings();
    onClose();
  }

  return (
    <FormDialog title={t('review.title')} action={t('review.publish')} onClose={onClose} {...formFor(save)}>
      <FieldGroup {...field('rating')}>
        <Row gap={0}>
          {[1, 2, 3, 4, 5].map((count) => (
            <Star key={count} lit={count <= rating}>
              <input
                type="radio"
                name="rating"
                aria-label={t('review.stars', { count })}
                checked={count === rating}
                onChange={() => setRating(count)}
              />
              <Icon path={starIcon} size={32} />
            </Star>
          ))}
        </Row>
      </FieldGroup>
      <TextAreaField {...field('text')} optional hint={t('review.public')} defaultValue={review?.text} />
      <CheckField name="showsName" label={t('review.showsName')} defaultChecked={review?.showsName} />
    </FormDialog>
  );
}
