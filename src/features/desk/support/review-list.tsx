import { Link } from 'wouter';
import { Paged } from '../../../blocks/query/paged';
import { Rating } from '../../../blocks/rating/rating';
import { useTask } from '../../../blocks/submit/use-task';
import { deskPaths } from '../../../contract/desk/paths';
import { hideReview, listDeskReviews } from '../../../contract/desk/support';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/choice';
import { EmptyState } from '../../../ui/empty-state';
import { starIcon } from '../../../ui/icon';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { useClinicTime } from '../context';
import { useText } from './text';

export function ReviewList() {
  const t = useText();
  const time = useClinicTime();
  const send = useSend();
  const task = useTask();

  const hide = (bookingId: string, isHidden: boolean) =>
    task.run(() => send(hideReview, { bookingId, isHidden }).then(() => refresh(listDeskReviews)));

  return (
    <Paged
      call={listDeskReviews}
      heights={[110, 110]}
      empty={<EmptyState icon={starIcon} title={t('reviews.none')} text={t('reviews.source')} />}
    >
      {({ reviews }) => (
        <>
          <Hint>{t('reviews.lead')}</Hint>
          <Stack as="ul" gap={3}>
            {reviews.map(({ bookingId, reference, providerName, rating, text, writtenAt, isHidden }) => (
              <Card key={bookingId} as="li" padded>
                <Stack gap={1}>
                  <Row wraps>
                    <Text strong>{providerName}</Text>
                    <Rating value={rating} />
                    {isHidden && <Badge>{t('reviews.hidden')}</Badge>}
                  </Row>
                  {text && <Text css={{ whiteSpace: 'pre-line' }}>{text}</Text>}
                  <Row spread>
                    <Hint>
                      <Link href={deskPaths.booking(bookingId)}>{reference}</Link> · {time(writtenAt, 'date')}
                    </Hint>
                    <Button look="link" onClick={() => hide(bookingId, !isHidden)}>
                      {t(isHidden ? 'reviews.show' : 'reviews.hide')}
                    </Button>
                  </Row>
                </Stack>
              </Card>
            ))}
          </Stack>
        </>
      )}
    </Paged>
  );
}
