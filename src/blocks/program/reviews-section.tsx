import type { Program } from '../../contract/program-shapes';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { FactList } from '../../ui/fact-list';
import { Row, Stack, Text } from '../../ui/layout';
import { Section } from '../../ui/section';
import { useText } from './text';

interface ReviewsSectionProps {
  readonly program: Pick<Program, 'reviews' | 'next'>;
  readonly timeZone?: string;
  /** Opens a re-assessment's answers, for a reader who may see them. */
  readonly onRecord: ((recordId: string) => void) | undefined;
}

/** What the client has put to the doctor and what came of it, latest first. */
export function ReviewsSection({ program: { reviews, next }, timeZone, onRecord }: ReviewsSectionProps) {
  const t = useText();
  const time = useTimeFormat(timeZone);
  const unanswered = next.step === 'none' ? 'reviews.unanswered' : 'reviews.waiting';
  if (reviews.length === 0) return null;

  return (
    <Section title={t('reviews.title')}>
      <Stack as="ul" gap={2}>
        {[...reviews].reverse().map(({ id, kind, at, note, recordId, outcome, message }) => (
          <Card key={id} as="li" padded>
            <Row spread css={{ marginBottom: '$2' }}>
              <Text strong>{t(`reviews.kind.${kind}`)}</Text>
              {recordId && onRecord && (
                <Button look="link" onClick={() => onRecord(recordId)}>
                  {t('reviews.answers')}
                </Button>
              )}
            </Row>
            <FactList
              facts={[
                [t('facts.date'), time(at, 'date')],
                [t('facts.note'), note],
                [t('facts.status'), t(outcome ? `reviews.outcome.${outcome}` : unanswered)],
                [t('facts.message'), message],
              ]}
            />
          </Card>
        ))}
      </Stack>
    </Section>
  );
}
