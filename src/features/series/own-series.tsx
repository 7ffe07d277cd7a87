import { OnlyThisOne, SeriesSection } from '../../blocks/series/series-section';
import { paths } from '../../contract/paths';
import type { Series } from '../../contract/series';
import { getSeries } from '../../contract/series';
import { seriesPath } from '../../contract/series-paths';
import { useQuery } from '../../runtime/use-query';

const refreshInterval = (series?: Series) =>
  series?.visits.some(({ status }) => status === 'confirming') ? 5000 : 0;

/** With `act`, it is on the way to doing that to one visit. */
export function OwnSeries({
  id,
  act,
}: {
  readonly id: string;
  readonly act?: 'move' | 'cancel' | undefined;
}) {
  const series = useQuery(getSeries, { id }, { refreshInterval }).data;
  if (!series) return null;
  const props = { bookingId: id, series, actPath: seriesPath };
  return act ? (
    <OnlyThisOne {...props} act={act} />
  ) : (
    <SeriesSection {...props} visitPath={paths.appointment} />
  );
}
