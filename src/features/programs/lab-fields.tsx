import { useState } from 'react';
import type { Program } from '../../contract/program-shapes';
import { LAB_HORIZON_DAYS } from '../../domain/programs/vocabulary';
import { dateOf, dayOf } from '../../domain/time';
import { formatAddress } from '../../runtime/format';
import { Choice } from '../../ui/choice';
import { FieldGroup, TextField } from '../../ui/field';
import { Hint, Stack, Text } from '../../ui/layout';
import { useText } from './text';

export const lastLabDay = ({ today }: Pick<Program, 'today'>) => dateOf(dayOf(today) + LAB_HORIZON_DAYS);

/** Where and on which day to have a lab test. */
export function LabFields({ program: { lab, labPlaces, today } }: { readonly program: Program }) {
  const t = useText();
  const booked = lab?.status === 'booked' ? lab : undefined;
  const [placeId, setPlaceId] = useState(
    (labPlaces.find(({ id }) => id === lab?.place.id) ?? labPlaces[0])?.id,
  );

  return (
    <>
      <FieldGroup name="placeId" label={t('lab.place')}>
        <Stack gap={2}>
          {labPlaces.map(({ id, name, address }) => (
            <Choice
              key={id}
              name="placeId"
              value={id}
              checked={id === placeId}
              onChange={() => setPlaceId(id)}
            >
              <Stack gap={0}>
                <Text strong>{name}</Text>
                <Hint>{formatAddress(address)}</Hint>
              </Stack>
            </Choice>
          ))}
        </Stack>
      </FieldGroup>
      <TextField
        name="date"
        label={t('lab.date')}
        hint={t('lab.range', { days: LAB_HORIZON_DAYS })}
        type="date"
        min={today}
        max={lastLabDay({ today })}
        defaultValue={booked?.date}
      />
    </>
  );
}
