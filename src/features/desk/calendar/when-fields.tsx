import { useState } from 'react';
import { Objection } from '../../../blocks/submit/use-submit';
import type { FailureCode } from '../../../client/api-error';
import { failureCode } from '../../../client/api-error';
import type { Calendar } from '../../../contract/desk/calendar';
import { useErrorText } from '../../../runtime/error-text';
import { CheckField, FieldRow, SelectField, TextField } from '../../../ui/field';
import { namedOptions } from '../../../ui/options';
import { useText } from '../text';
import type { When } from './slot';
import { useCalendarText } from './text';

interface WhenFieldsProps {
  readonly when: When;
  readonly providers: Calendar['providers'];
  readonly placeId: string;
  readonly serviceIds: string[];
  /** Offers whoever is free. */
  readonly takesAnyone?: boolean;
  onChange(change: Partial<When>): void;
}

/** A date, a time, and one of those who give these services at this place. */
export function WhenFields({ when, providers, placeId, serviceIds, takesAnyone, onChange }: WhenFieldsProps) {
  const t = useText();
  const able = providers.filter(
    (each) =>
      each.id === when.providerId ||
      (each.placeIds.includes(placeId) && serviceIds.every((id) => each.serviceIds.includes(id))),
  );
  return (
    <>
      <FieldRow css={{ gap: '$2' }}>
        <TextField
          name="date"
          type="date"
          label={t('fields.date')}
          value={when.date}
          onChange={({ target }) => onChange({ date: target.value })}
        />
        <TextField
          name="time"
          type="time"
          label={t('book.time')}
          step={300}
          value={when.time}
          onChange={({ target }) => onChange({ time: target.value })}
        />
      </FieldRow>
      <SelectField
        name="provider"
        label={t('fields.provider')}
        value={when.providerId}
        onChange={({ target }) => onChange({ providerId: target.value })}
      >
        {takesAnyone && <option value="">{t('book.anyProvider')}</option>}
        {namedOptions(able)}
      </SelectField>
    </>
  );
}

/** A time outside the hours needs saying so. The box for that appears once it is known to be one. */
export function useLeeway(start: number, isKnownOutside = false) {
  const words = useCalendarText();
  const errorText = useErrorText();
  const [refused, setRefused] = useState<number>();
  const [allowed, setAllowed] = useState<number>();
  const isAllowed = allowed === start;
  return {
    leeway: isAllowed ? ('anyTime' as const) : ('workingHours' as const),
    box: (isKnownOutside || refused === start) && (
      <CheckField
        name="outside"
        label={words('outside.book')}
        checked={isAllowed}
        onChange={() => setAllowed(isAllowed ? undefined : start)}
      />
    ),
    /** Puts a refusal beside the field that can mend it. */
    explain(error: unknown): never {
      const code = failureCode(error);
      if (code === 'desk.outsideHours') setRefused(start);
      const field = blamed[code];
      if (!field) throw error;
      throw new Objection({ field, message: code === 'time.taken' ? words('move.taken') : errorText(code) });
    },
  };
}

const blamed: Partial<Record<FailureCode, string>> = {
  'desk.outsideHours': 'outside',
  'desk.providerAway': 'time',
  'desk.noRoom': 'time',
  'time.taken': 'time',
  'person.busy': 'time',
  'desk.timePassed': 'date',
  'desk.pastApproval': 'date',
  'desk.licenseLapsed': 'provider',
  'provider.notFound': 'provider',
};
