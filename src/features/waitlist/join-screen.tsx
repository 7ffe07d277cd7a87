import { Redirect, useLocation } from 'wouter';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { Loaded } from '../../blocks/query/loaded';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { useText } from '../../blocks/waitlist/text';
import { listTimes, type MonthOfTimes } from '../../contract/availability';
import { paths } from '../../contract/paths';
import { joinWaitlist, listWaitlistEntries } from '../../contract/waitlist';
import { waitlistPaths } from '../../contract/waitlist-paths';
import { partsOfDay } from '../../domain/parts-of-day';
import { dateOf, dayOf } from '../../domain/time';
import { HOLD_MINUTES } from '../../domain/waitlist';
import { useFormat } from '../../runtime/format';
import { useLanguage } from '../../runtime/text';
import { useGoBack } from '../../runtime/use-go-back';
import { discard, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { CheckField, FieldGroup, FieldRow, TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';

/** For the visit in the making. */
export function JoinScreen() {
  const { visit } = useSelection();
  const query = useQuery(listTimes, visit && { visit });
  if (!visit) return <Redirect to={paths.home} replace />;
  return (
    <Loaded query={query} screen heights={[56, 69, 160]}>
      {(times) => <JoinForm {...times} />}
    </Loaded>
  );
}

function JoinForm({ firstDay, lastDay }: MonthOfTimes) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const send = useSend();
  const goBack = useGoBack();
  const [, navigate] = useLocation();
  const { visit, address, facility, lines } = useSelection();
  const { formFor, field } = useSubmit({
    firstDate: t('join.firstDate'),
    lastDate: t('join.lastDate'),
    parts: t('join.parts'),
  });
  const inAWeek = dateOf(Math.min(dayOf(firstDay) + 6, dayOf(lastDay)));
  const what = lines.map(({ service }) => format.text(service.name)).join(', ');

  async function join(values: Record<string, FormDataEntryValue>) {
    const parts = partsOfDay.flatMap(({ name }) => (values[`parts.${name}`] ? name : []));
    await send(joinWaitlist, readForm(joinWaitlist.input, { ...values, parts, visit, address, language }));
    await discard(listWaitlistEntries);
    navigate(waitlistPaths.entries, { replace: true });
  }

  return (
    <Screen
      name="join-waitlist"
      narrow
      title={t('join.title')}
      lead={`${what} · ${facility?.name ?? address?.line1}`}
      action={t('join.action')}
      onBack={() => goBack(paths.home)}
      {...formFor(join)}
    >
      <FieldRow>
        <TextField {...field('firstDate')} type="date" min={firstDay} max={lastDay} defaultValue={firstDay} />
        <TextField {...field('lastDate')} type="date" min={firstDay} max={lastDay} defaultValue={inAWeek} />
      </FieldRow>
      <FieldGroup {...field('parts')}>
        <div>
          {partsOfDay.map(({ name }) => (
            <CheckField
              inGroup
              key={name}
              name={`parts.${name}`}
              label={t(`join.hours.${name}`)}
              defaultChecked
            />
          ))}
        </div>
      </FieldGroup>
      <Notice>{t('join.how', { minutes: HOLD_MINUTES })}</Notice>
    </Screen>
  );
}
