import { useEffect, useEffectEvent } from 'react';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useGoToStep, useSelection } from '../../blocks/booking-draft/use-selection';
import { GoButton } from '../../blocks/navigation/go-button';
import { ScreenFailure } from '../../blocks/query/loaded';
import { paths } from '../../contract/paths';
import { checkVisitForms } from '../../contract/required-forms';
import { MEDICAL_CONSENT } from '../../domain/forms/standing';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { refresh, useQuery } from '../../runtime/use-query';
import { AlertScreen } from '../../ui/alert-screen';
import { FillForm } from './fill-form';
import { useText } from './text';

/** Asks for the medical consent, and stops anyone whom a screening has ruled out. With neither, it leaves the flow. */
export function ConsentStep({ onBack }: StepProps) {
  const t = useText();
  const format = useFormat();
  const goTo = useGoToStep();
  const { phone } = useWidget().business;
  const { visit, attendees, lines, whoHasWhat, enter } = useSelection();
  const query = useQuery(checkVisitForms, visit && { visit, attendees }, { once: true });

  const [ruledOut] =
    query.data?.people.flatMap(({ name, forms }) =>
      forms.filter(({ status }) => status === 'notEligible').map((form) => ({ name, ...form })),
    ) ?? [];
  const isClear = !!query.data && !query.data.needsMedicalConsent && !ruledOut;
  const leave = useEffectEvent(() => enter({ formsClearFor: whoHasWhat }));
  useEffect(() => {
    if (isClear) leave();
  }, [isClear]);

  if (ruledOut) {
    const { name, serviceIds, recordId } = ruledOut;
    const services = lines
      .filter(({ service }) => serviceIds.includes(service.id))
      .map(({ service }) => format.text(service.name));
    return (
      <AlertScreen
        title={t('blocked.title', { service: services.join(', ') })}
        text={t('blocked.text', { name, phone })}
        action={t('blocked.change')}
        onAction={() => goTo('services')}
      >
        {recordId && <GoButton to={paths.formRecord(recordId)}>{t('blocked.why')}</GoButton>}
      </AlertScreen>
    );
  }
  if (!query.data && query.error) return <ScreenFailure query={query} />;
  // The form loads beside the check, and not after it.
  return (
    <FillForm
      formId={MEDICAL_CONSENT}
      isHeld={!query.data?.needsMedicalConsent}
      onBack={onBack}
      onRecorded={() => refresh(checkVisitForms)}
    />
  );
}
