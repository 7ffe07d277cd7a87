import { useLocation } from 'wouter';
import { ApiError } from '../../client/api-error';
import type { changeDeskSeries, DeskSeriesChange, planDeskSeries } from '../../contract/desk/series';
import type { changeSeries, PlannedVisit, planSeries } from '../../contract/series';
import { useScope } from '../../runtime/scope';
import { useGoBack } from '../../runtime/use-go-back';
import { ifRefused, useIdempotentSend } from '../../runtime/use-idempotent';
import { useQuery } from '../../runtime/use-query';
import { Objection, useSubmit } from '../submit/use-submit';
import { useText } from './text';

/** How a series is changed, which differs for a client and at the desk. */
export interface Side {
  bookingId: string;
  timeZone: string;
  /** Set at the desk, where it says whose visits these are. */
  clientName?: string;
  /** The route of the booking itself. */
  home: string;
  plan: typeof planSeries | typeof planDeskSeries;
  change: typeof changeSeries | typeof changeDeskSeries;
  changing<Result>(change: Promise<Result>): Promise<Result>;
}

/** Shows what a change would come to, and then makes exactly that change. With null, it waits for a choice. */
export function useSeriesChange(side: Side, asked: Omit<DeskSeriesChange, 'bookingId'> | null) {
  const t = useText();
  const { toast } = useScope();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const send = useIdempotentSend();
  const { run, form } = useSubmit();
  const input = asked && { ...asked, bookingId: side.bookingId };
  const query = useQuery(side.plan, input, { once: true, keepPreviousData: true });
  const plan = input && !query.error ? query.data : undefined;
  const going = plan?.visits.filter(({ clash }) => !clash) ?? [];

  const submit = (done: string, onDone?: (visits: PlannedVisit[]) => void) =>
    run(async () => {
      if (!input) throw new Objection({ field: 'start', message: t('move.missing') });
      if (query.error) throw new ApiError(query.error);
      // What is on the screen is still the plan for an earlier choice.
      if (!plan || query.loading) throw new Objection({ message: t('checking') });
      if (going.length === 0) throw new Objection({ message: t('noDates') });
      const { visits } = await side
        .changing(send(side.change, { ...input, version: plan.version }))
        .catch(ifRefused(query.retry));
      onDone?.(going);
      toast(visits.some(({ status }) => status === 'confirming') ? t('repeat.confirming') : done);
      navigate(side.home, { replace: true });
    });

  const leadOf = (...parts: string[]) => [side.clientName, ...parts].filter(Boolean).join(' · ');
  return {
    leadOf,
    query: { ...query, data: plan },
    going,
    submit,
    screen: { ...form, onBack: () => goBack(side.home) },
  };
}
