import { type KeyboardEvent, useState } from 'react';
import { bookingFilters } from '../../contract/bookings';
import { Button } from '../../ui/button';
import { FieldRow, SelectField, TextField } from '../../ui/field';
import { Icon } from '../../ui/icon';
import { Row, Stack } from '../../ui/layout';
import { filterIcon } from '../../ui/more-icons';
import { labeledOptions } from '../../ui/options';
import { useText } from './text';

export interface Filters {
  search?: string | undefined;
  status?: (typeof bookingFilters)[number] | undefined;
  fromDate?: string | undefined;
  toDate?: string | undefined;
}

/** A date field reports years such as 0002 while the client is still typing 2027. */
const wholeDate = (value: string) => (/^2\d{3}-/.test(value) ? value : undefined);

/** Enter in a field would press the button of the screen around it. */
function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function AppointmentFilters({ onChange }: { onChange(change: Filters): void }) {
  const t = useText();
  const [open, setOpen] = useState(false);

  function toggle() {
    // A filter out of sight must not go on hiding appointments.
    if (open) onChange({ status: undefined, fromDate: undefined, toDate: undefined });
    setOpen(!open);
  }

  return (
    <Stack role="search" onKeyDown={ignoreEnter}>
      <Row gap={2} css={{ alignItems: 'flex-end', '> div': { flex: 1 } }}>
        <TextField
          name="search"
          label={t('filters.search')}
          type="search"
          maxLength={100}
          autoComplete="off"
          onChange={({ target }) => onChange({ search: target.value.trim() })}
        />
        <Button aria-expanded={open} onClick={toggle}>
          <Icon path={filterIcon} size={18} />
          {t('filters.title')}
        </Button>
      </Row>
      {open && (
        <FieldRow css={{ '> :first-child': { flexBasis: 200 } }}>
          <SelectField
            name="status"
            label={t('filters.status')}
            onChange={({ target }) =>
              onChange({ status: bookingFilters.find((each) => each === target.value) })
            }
          >
            <option value="">{t('filters.all')}</option>
            {labeledOptions(bookingFilters, (status) => t(`filters.${status}`))}
          </SelectField>
          {(['fromDate', 'toDate'] as const).map((name) => (
            <TextField
              key={name}
              name={name}
              label={t(`filters.${name}`)}
              type="date"
              onChange={({ target }) => onChange({ [name]: wholeDate(target.value) })}
            />
          ))}
        </FieldRow>
      )}
    </Stack>
  );
}
