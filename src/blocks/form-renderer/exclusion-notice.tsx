import type { ExclusionNotice as Exclusion } from '../../contract/form-records';
import { useWidget } from '../../runtime/context';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Notice } from '../../ui/notice';
import { useText } from './text';

/** Tells a client that an answer stops a treatment, and what happens next. */
export function ExclusionNotice({ exclusion: { since, lapsesAt } }: { readonly exclusion: Exclusion }) {
  const t = useText();
  const time = useTimeFormat();
  const { phone } = useWidget().business;
  const date = time(since, 'date');
  return (
    <Notice tone="danger">
      {lapsesAt
        ? t('exclusion.lapses', { date, phone, until: time(lapsesAt, 'moment') })
        : t('exclusion.stands', { date, phone })}
    </Notice>
  );
}
