import { useEffect } from 'react';
import { styled } from '../../../styles/stitches';
import { Loaded } from '../../blocks/query/loaded';
import { listTimes, type VisitRequest } from '../../contract/availability';
import { dayAndHour } from '../../domain/format-time';
import { useHost, useWidget, useWidgetState } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useQuery } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { PillButton } from '../../ui/pill';
import { useText } from './text';
import { useHandOver } from './use-hand-over';

const SHOWN = 4;
/** A landing page may stay open for hours, and its times go by. */
const refreshInterval = 5 * 60_000;

const Times = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(112px, 1fr))',
  gap: '$2',
  button: { flexDirection: 'column', minHeight: 60, paddingInline: '$1', lineHeight: 1.35 },
  b: { fontSize: '$body', fontWeight: 600 },
});

/** What `wellness-next-available` shows. */
export function NextAvailable() {
  const t = useText();
  const format = useFormat();
  const handOver = useHandOver();
  const { element, serviceId, facilityId } = useHost();
  const { business, services, facilities, provider } = useWidget();
  const menu = services.filter(({ categoryId }) => categoryId !== null);
  const service = menu.find(({ id }) => id === serviceId) ?? menu[0];
  const places = facilities.filter(({ serviceIds }) => service && serviceIds.includes(service.id));
  const facility = places.find(({ id }) => id === facilityId) ?? places[0];

  const ids = menu.map(({ id }) => id);
  const mistake =
    serviceId &&
    !ids.includes(serviceId) &&
    `service-id="${serviceId}" is not valid. Use one of: ${ids.join(', ')}.`;
  useEffect(() => {
    if (mistake) console.error(`<${element.localName}>: ${mistake}`);
  }, [element, mistake]);

  if (!service || business.status === 'inactive')
    return <Notice>{t('nothing', { phone: business.phone })}</Notice>;
  const choice = { serviceId: service.id, facilityId: facility?.id };

  return (
    <Card padded>
      <Stack gap={3}>
        <Row spread top>
          <div>
            <Text strong>{t('next')}</Text>
            <Hint>{[format.text(service.name), facility?.name].filter(Boolean).join(' · ')}</Hint>
          </div>
          <Button look="link" onClick={() => handOver(choice)}>
            {t('allTimes')}
          </Button>
        </Row>
        {facility ? (
          <Openings
            visit={{
              kind: 'facility',
              facilityId: facility.id,
              lines: [{ id: service.id, quantity: 1 }],
              people: 1,
              providerId: provider?.id,
            }}
            onPick={(start) => handOver({ ...choice, start })}
          />
        ) : (
          <Hint>{t('needsAddress')}</Hint>
        )}
      </Stack>
    </Card>
  );
}

function Openings({ visit, onPick }: { readonly visit: VisitRequest; onPick(start: number): void }) {
  const t = useText();
  const chosen = useWidgetState(({ draft }) => draft.lines[0]?.id === visit.lines[0]?.id && draft.start);
  const first = useQuery(listTimes, { visit }, { refreshInterval });
  const { starts = [], nextStart, timeZone = 'UTC' } = first.data ?? {};
  const month = starts.length < SHOWN && nextStart && dayAndHour(nextStart, timeZone).day.slice(0, 7);
  const later = useQuery(listTimes, month ? { visit, month } : null).data?.starts ?? [];
  const time = useTimeFormat(timeZone);
  const soonest = [...new Set([...starts, ...later])].slice(0, SHOWN);

  return (
    <Loaded query={first} heights={[60]}>
      {() =>
        soonest.length === 0 && !nextStart ? (
          <Hint>{t('noTimes')}</Hint>
        ) : (
          <Times>
            {soonest.map((start) => (
              <PillButton key={start} part="time" selected={start === chosen} onPress={() => onPick(start)}>
                {time(start, 'shortDay')} <b>{time(start, 'zonedTime')}</b>
              </PillButton>
            ))}
          </Times>
        )
      }
    </Loaded>
  );
}
