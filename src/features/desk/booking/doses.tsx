import { useState } from 'react';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { failureCode } from '../../../client/api-error';
import type { DeskBooking } from '../../../contract/desk/booking-shapes';
import { allowDose } from '../../../contract/desk/bookings';
import { useFormat } from '../../../runtime/format';
import { useDay } from '../../../runtime/use-day';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { TextAreaField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { useClinicTime, useDesk } from '../context';
import { useText } from '../text';
import { changing } from './changing';

const useIsClinician = () => useDesk().staff.permissions.includes('records.read');

/**
 * Once a time has been refused as too close to another dose, asks a clinician for their reason in a field named
 * `doseReason`. The field goes with the time, so that no reason is sent for a gap that they have not seen.
 */
export function useDoseOverride(start: number | undefined) {
  const t = useText();
  const isClinician = useIsClinician();
  const [refused, setRefused] = useState<number>();
  const offer = isClinician ? (
    <TextAreaField name="doseReason" label={t('doses.reason')} hint={t('doses.reasonHint')} maxLength={500} />
  ) : (
    <Notice>{t('doses.askClinician')}</Notice>
  );
  return {
    offer: start !== undefined && start === refused && offer,
    noteRefusal(error: unknown): never {
      if (!failureCode(error).startsWith('dose.')) throw error;
      setRefused(start);
      throw new Objection(
        isClinician
          ? { field: 'doseReason', message: t('doses.giveReason') }
          : { message: t('doses.refused') },
      );
    },
  };
}

/** Doses that stop a visit from being given, and those that a clinician has allowed. */
export function DoseNotices({ booking: { id: bookingId, doses } }: { readonly booking: DeskBooking }) {
  const t = useText();
  const format = useFormat();
  const time = useClinicTime();
  const day = useDay();
  const send = useSend();
  const isClinician = useIsClinician();
  const { formFor, field } = useSubmit({ reason: t('doses.reason') });
  const [asking, setAsking] = useState(false);
  const facts = doses.tooClose.map(({ name, service, date, minDaysApart: days }) =>
    t('doses.tooClose', { name, service: format.text(service), date: day(date), days }),
  );
  const lines = [...new Set(facts)].map((fact) => <p key={fact}>{fact}</p>);

  async function allow(values: object) {
    await changing(send(allowDose, readForm(allowDose.input, { ...values, bookingId })));
    setAsking(false);
  }

  return (
    <>
      {lines.length > 0 && (
        <Notice
          tone="danger"
          action={
            isClinician && (
              <Button look="link" onClick={() => setAsking(true)}>
                {t('doses.allow')}
              </Button>
            )
          }
        >
          {lines}
        </Notice>
      )}
      {doses.overrides.map(({ name, at, reason }) => (
        <Notice key={at}>
          <p>{t('doses.allowed', { name, date: time(at, 'date') })}</p>
          {reason && <Text css={{ whiteSpace: 'pre-line' }}>{reason}</Text>}
        </Notice>
      ))}
      {asking && (
        <FormDialog title={t('doses.allow')} onClose={() => setAsking(false)} {...formFor(allow)}>
          {lines}
          <TextAreaField {...field('reason')} hint={t('doses.reasonHint')} maxLength={500} />
        </FormDialog>
      )}
    </>
  );
}
