import { useLocation } from 'wouter';
import { styled } from '../../../styles/stitches';
import { useText } from '../../blocks/booking-draft/later-text';
import { useRebook } from '../../blocks/booking-draft/use-rebook';
import { useTask } from '../../blocks/submit/use-task';
import { type BookingSummary, getUsualVisit } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useQuery } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Stack } from '../../ui/layout';
import { calendarIcon } from '../../ui/more-icons';
import { gutter } from '../../ui/screen';
import { Skeleton } from '../../ui/skeleton';
import { WayOn } from '../../ui/way-on';

const againIcon = 'M4 12a8 8 0 0 1 14-5.3L20 9M20 4v5h-5M20 12a8 8 0 0 1-14 5.3L4 15M4 20v-5h5';

const Panel = styled(Stack, { paddingTop: '$4', ...gutter, '&:empty': { display: 'none' } });

/** What a returning client most likely came for: their next visit, or the last one again. */
export function UsualVisit() {
  const t = useText();
  const format = useFormat();
  const { services } = useWidget();
  const [, navigate] = useLocation();
  const rebook = useRebook();
  const { busy, run } = useTask();
  const { data, loading } = useQuery(getUsualVisit, {});
  const { next, again, hiddenServiceIds = [] } = data ?? {};
  const time = useTimeFormat(next?.timeZone);
  const isOffered = again?.lines.every(
    (line) => hiddenServiceIds.includes(line.id) || services.some(({ id }) => id === line.id),
  );
  const namesOf = ({ lines }: BookingSummary) => lines.map(({ name }) => format.text(name)).join(', ');

  return (
    <Panel gap={2}>
      {loading && <Skeleton heights={[98]} />}
      {next && (
        <WayOn
          part="next-visit"
          icon={calendarIcon}
          title={t('usual.next')}
          hint={`${time(next.start, 'moment')} · ${namesOf(next)}`}
          onPress={() => navigate(paths.appointment(next.id))}
        />
      )}
      {again && isOffered && (
        <WayOn
          part="again"
          icon={againIcon}
          title={t('usual.again')}
          hint={[namesOf(again), again.provider.name, again.facility?.name ?? again.address.line1].join(
            ' · ',
          )}
          busy={busy}
          onPress={() => busy || run(() => rebook(again))}
        />
      )}
    </Panel>
  );
}
