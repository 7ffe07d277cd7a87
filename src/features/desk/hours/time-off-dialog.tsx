import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { addTimeOff } from '../../../contract/desk/schedule';
import { wallClock } from '../../../domain/availability/wall-clock';
import { dateOf, dayOf, type Interval } from '../../../domain/time';
import { useSend } from '../../../runtime/use-send';
import { FieldRow, TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Text } from '../../../ui/layout';
import { useDesk } from '../context';
import { useText } from '../text';
import { minutesOf } from './shifts';
import { useClashCheck } from './use-clash-check';

interface TimeOffDialogProps {
  readonly providerId: string;
  /** The provider's, where the screen does not make it plain. */
  readonly name?: string;
  /** The days to begin with. */
  readonly days?: Interval;
  onClose(): void;
}

export function TimeOffDialog({ providerId, name, days, onClose }: TimeOffDialogProps) {
  const t = useText();
  const send = useSend();
  const { instantAt, dayAt } = wallClock(useDesk().business.timeZone);
  const { save, warning, action } = useClashCheck(onClose);
  const { formFor, field } = useSubmit({
    start: t('hours.firstDay'),
    end: t('hours.lastDay'),
    note: t('fields.note'),
  });

  function submit({ start: firstDay, end: lastDay, from, to, note }: Record<string, FormDataEntryValue>) {
    if (!firstDay) throw new Objection({ field: 'start', message: t('hours.noDate') });
    const start = instantAt(dayOf(String(firstDay)), minutesOf(from || '00:00'));
    const end = instantAt(dayOf(String(lastDay || firstDay)), minutesOf(to || '24:00'));
    if (!(end > start)) throw new Objection({ field: 'end', message: t('hours.backwards') });
    return save((dryRun) => send(addTimeOff, { providerId, start, end, note: String(note), dryRun }));
  }

  return (
    <FormDialog title={t('hours.addTimeOff')} action={action} onClose={onClose} {...formFor(submit)}>
      {name && <Text strong>{name}</Text>}
      <Hint>{t('hours.wholeDays')}</Hint>
      <FieldRow>
        <TextField {...field('start')} type="date" defaultValue={days && dateOf(dayAt(days.start))} />
        <TextField name="from" label={t('hours.from')} optional type="time" />
      </FieldRow>
      <FieldRow>
        <TextField
          {...field('end')}
          optional
          type="date"
          defaultValue={days && dateOf(dayAt(days.end - 1))}
        />
        <TextField name="to" label={t('hours.to')} optional type="time" />
      </FieldRow>
      <TextField {...field('note')} optional maxLength={200} autoComplete="off" />
      {warning}
    </FormDialog>
  );
}
