import { useState } from 'react';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { setDatedHours } from '../../../contract/desk/schedule';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { FieldRow, SelectField, TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { labeledOptions } from '../../../ui/options';
import { useText } from '../text';
import { isOvernight, minutesOf, shiftOf, useShiftsText } from './shifts';
import { useClashCheck } from './use-clash-check';
import { usePlaceName } from './use-place-name';

const MOST_SHIFTS = 4;

interface DatedHoursDialogProps {
  readonly providerId: string;
  readonly places: readonly { id: string; name: string | null }[];
  onClose(): void;
}

export function DatedHoursDialog({ providerId, places, onClose }: DatedHoursDialogProps) {
  const t = useText();
  const nameOf = usePlaceName();
  const send = useSend();
  const { save, warning, action } = useClashCheck(onClose);
  const { formFor, field } = useSubmit({ date: t('fields.date'), placeId: t('fields.place') });
  const shiftsText = useShiftsText();
  const [overnight, setOvernight] = useState('');
  const [count, setCount] = useState(1);
  const rows = Array.from({ length: count }, (_, row) => row);

  function submit(values: Record<string, FormDataEntryValue>) {
    if (!values.date) throw new Objection({ field: 'date', message: t('hours.noDate') });
    const shifts = rows.flatMap((row) => {
      const times = [values[`opens${row}`], values[`closes${row}`]];
      if (!times.some(Boolean)) return [];
      if (!times.every(Boolean))
        throw new Objection({
          field: `${times[0] ? 'closes' : 'opens'}${row}`,
          message: t('hours.bothTimes'),
        });
      return [shiftOf(minutesOf(times[0]), minutesOf(times[1]))];
    });
    // 5 AM for 5 PM is an easy slip, and would open the night to bookings.
    const late = shifts.some(isOvernight) ? shiftsText(shifts.filter(isOvernight)) : '';
    setOvernight(late);
    if (late && late !== overnight) return;
    const day = { providerId, placeId: String(values.placeId), date: String(values.date), shifts };
    return save((dryRun) => send(setDatedHours, { ...day, dryRun }));
  }

  return (
    <FormDialog
      title={t('hours.addDated')}
      action={overnight ? t('hours.saveAnyway') : action}
      onClose={onClose}
      {...formFor(submit)}
    >
      <Hint>{t('hours.datedHint')}</Hint>
      <TextField {...field('date')} type="date" />
      <SelectField {...field('placeId')}>
        {labeledOptions(places, ({ id, name }) => nameOf(id, name))}
      </SelectField>
      {rows.map((row) => (
        <FieldRow key={row}>
          <TextField
            name={`opens${row}`}
            label={t('hours.from')}
            type="time"
            onChange={() => setOvernight('')}
          />
          <TextField
            name={`closes${row}`}
            label={t('hours.to')}
            type="time"
            onChange={() => setOvernight('')}
          />
        </FieldRow>
      ))}
      {count < MOST_SHIFTS && (
        <Row>
          <Button look="link" onClick={() => setCount(count + 1)}>
            {t('hours.addShift')}
          </Button>
        </Row>
      )}
      {overnight && <Notice tone="danger">{t('hours.overnight', { shifts: overnight })}</Notice>}
      {warning}
    </FormDialog>
  );
}
