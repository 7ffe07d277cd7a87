import { hairline } from '../../../styles/stitches';
import type { Series } from '../../contract/series';
import type { SeriesAct } from '../../contract/series-paths';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { StatusBadge } from '../booked-visit/status-badge';
import { GoButton } from '../navigation/go-button';
import { Dates } from './styles';
import { useText } from './text';

interface SeriesProps {
  readonly bookingId: string;
  readonly series: Series;
  /** Left out for somebody who may only look. */
  readonly actPath: ((bookingId: string, act: SeriesAct) => string) | undefined;
}

function Acts({ bookingId, series: { visits, repeatFrom, following }, actPath }: SeriesProps) {
  const t = useText();
  if (!actPath) return null;
  const isUpcoming = visits.some(({ id, status }) => id === bookingId && status === 'upcoming');
  const acts = [
    repeatFrom && {
      label: t(visits.length > 0 ? 'section.more' : 'repeat.title'),
      to: actPath(repeatFrom, 'repeat'),
    },
    following > 0 && isUpcoming && { label: t('move.title'), to: actPath(bookingId, 'move') },
    following > 0 && { label: t('cancel.title'), to: actPath(bookingId, 'cancel') },
  ];
  return (
    <Row gap={2} wraps css={acts.filter(Boolean).length > 1 ? { button: { flex: '1 1 auto' } } : {}}>
      {acts.map(
        (act) =>
          act && (
            <GoButton key={act.to} to={act.to}>
              {act.label}
            </GoButton>
          ),
      )}
    </Row>
  );
}

/** A booking's series with what can be done to it, or the offer to start one. */
export function SeriesSection({ visitPath, ...props }: SeriesProps & { visitPath(id: string): string }) {
  const t = useText();
  const { bookingId, series, actPath } = props;
  const time = useTimeFormat(series.timeZone);
  if (series.visits.length === 0 && !(series.repeatFrom && actPath)) return null;

  return (
    <Section title={t('section.title')}>
      {series.visits.length === 0 ? (
        <Hint>{t('section.offer')}</Hint>
      ) : (
        <Dates>
          {series.visits.map(({ id, start, status }) => (
            <Row as="li" key={id} spread wraps gap={1} aria-current={id === bookingId || undefined}>
              {id === bookingId ? (
                <Text strong>{time(start, 'moment')}</Text>
              ) : (
                <GoButton look="link" to={visitPath(id)}>
                  {time(start, 'moment')}
                </GoButton>
              )}
              {status !== 'upcoming' && <StatusBadge status={status} />}
            </Row>
          ))}
        </Dates>
      )}
      <Acts {...props} />
    </Section>
  );
}

/** The same in a few lines, for a side panel. */
export function SeriesBrief(props: SeriesProps) {
  const t = useText();
  const kept = props.series.visits.filter(({ status }) => status !== 'cancelled');
  const place = kept.findIndex(({ id }) => id === props.bookingId) + 1;
  return (
    <Stack
      gap={2}
      css={{
        paddingTop: '$3',
        borderTop: hairline,
        '&:empty': { display: 'none' },
        fontSize: '$small',
        button: { flex: '1 1 auto' },
      }}
    >
      {place > 0 && <Hint>{t('section.place', { place, total: kept.length })}</Hint>}
      <Acts {...props} />
    </Stack>
  );
}

/** On the way to moving or cancelling one visit, offers to do so to the later ones too. */
export function OnlyThisOne({
  bookingId,
  series: { following },
  actPath,
  act,
}: SeriesProps & { act: 'move' | 'cancel' }) {
  const t = useText();
  if (following === 0 || !actPath) return null;
  return (
    <Notice>
      <Stack gap={1} start>
        <p>{t('section.onlyThis', { count: following })}</p>
        <GoButton look="link" to={actPath(bookingId, act)}>
          {t(`${act}.title`)}
        </GoButton>
      </Stack>
    </Notice>
  );
}
