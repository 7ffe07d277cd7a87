import { useState } from 'react';
import { Link } from 'wouter';
import { hairline } from '../../../../styles/stitches';
import { useTask } from '../../../blocks/submit/use-task';
import { handOver, type InTheWay, listInTheWay } from '../../../contract/desk/calendar';
import { deskPaths } from '../../../contract/desk/paths';
import { may } from '../../../domain/permissions';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { firstPress } from '../../../ui/choice';
import { EmptyState } from '../../../ui/empty-state';
import { SelectField } from '../../../ui/field';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { checkIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { namedOptions } from '../../../ui/options';
import { Section } from '../../../ui/section';
import { changing } from '../booking/changing';
import { useClinicTime, useDesk } from '../context';
import { useText } from '../text';
import { useCalendarText } from './text';

function useHandOver() {
  const words = useCalendarText();
  const send = useSend();
  const { toast } = useScope();
  const { busy, run } = useTask();
  const give = (given: InTheWay[], providerId?: string) =>
    run(async () => {
      const { moved, left } = await changing(send(handOver, { ids: given.map(({ id }) => id), providerId }));
      toast(
        [moved > 0 && words('away.moved', { count: moved }), left > 0 && words('away.left', { count: left })]
          .filter(Boolean)
          .join(' '),
      );
    });
  return { busy, give };
}

function Stranded({ appointment }: { readonly appointment: InTheWay }) {
  const t = useText();
  const words = useCalendarText();
  const format = useFormat();
  const time = useClinicTime();
  const { busy, give } = useHandOver();
  const [wantedId, setWantedId] = useState<string>();
  const { id, kind, start, name, services, provider, free } = appointment;
  const chosen = free.find((each) => each.id === wantedId) ?? free[0];
  const what = kind === 'call' ? t('hours.call') : services.map(format.text).join(', ');
  return (
    <Stack as="li" gap={2} css={{ paddingTop: '$3', borderTop: hairline, fontSize: '$small' }}>
      <div>
        <Text strong>
          <Link href={kind === 'call' ? deskPaths.consultation(id) : deskPaths.booking(id)}>{name}</Link>
        </Text>
        <p>{`${time(start, 'shortDay')}, ${time(start, 'time')} · ${what}`}</p>
        <Hint>{provider.name}</Hint>
      </div>
      {chosen ? (
        <Row gap={2} css={{ alignItems: 'flex-end', '> div': { flex: 1 } }}>
          <SelectField
            name={id}
            label={words('away.to')}
            value={chosen.id}
            onChange={({ target }) => setWantedId(target.value)}
          >
            {namedOptions(free)}
          </SelectField>
          <Button
            busy={busy}
            aria-label={`${t('acts.move.label')} (${name})`}
            onClick={firstPress(() => give([appointment], chosen.id))}
          >
            {t('acts.move.label')}
          </Button>
        </Row>
      ) : (
        <Notice>{words('away.nobody')}</Notice>
      )}
    </Stack>
  );
}

/** Visits and calls whose provider is away, to give to others one by one or all at once. */
export function InTheWayList({ appointments }: { readonly appointments: InTheWay[] }) {
  const words = useCalendarText();
  const { busy, give } = useHandOver();
  const movable = appointments.filter(({ free }) => free.length > 0);
  if (appointments.length === 0)
    return <EmptyState icon={checkIcon} title={words('away.none.title')} text={words('away.none.text')} />;
  return (
    <>
      <Hint>{words('away.text')}</Hint>
      {movable.length > 1 && (
        <Button look="primary" busy={busy} onClick={() => give(movable)}>
          {words('away.moveAll')}
        </Button>
      )}
      <Stack as="ul" gap={3}>
        {appointments.map((each) => (
          <Stranded key={each.id} appointment={each} />
        ))}
      </Stack>
    </>
  );
}

/** The same for one provider, beside their hours. It is there only while something is in the way. */
export function InTheWaySection({ providerId }: { readonly providerId: string }) {
  const words = useCalendarText();
  const { staff } = useDesk();
  const { data = [] } = useQuery(listInTheWay, may(staff, 'bookings.change') ? { providerId } : null);
  return (
    data.length > 0 && (
      <Section title={words('away.title')}>
        <InTheWayList appointments={data} />
      </Section>
    )
  );
}
