import { useLocation, useSearchParams } from 'wouter';
import { paths } from '../../runtime/paths';
import { FillForm } from './fill-form';
import { FormRecord } from './form-record';

/** A form that was opened for a booking leads back to that booking's list. */
function useFormNavigation() {
  const [, navigate] = useLocation();
  const [query] = useSearchParams();
  const booking = query.get('booking');
  return {
    personId: query.get('person') ?? undefined,
    leave: () => navigate(booking ? paths.procedures(booking) : paths.documents),
    replace(path: string, person?: string) {
      const kept = new URLSearchParams({ ...(booking && { booking }), ...(person && { person }) });
      navigate(`${path}?${kept}`, { replace: true });
    },
  };
}

export function FormRoute({ formId }: { readonly formId: string }) {
  const { personId, leave, replace } = useFormNavigation();
  return (
    <FillForm
      key={`${formId} ${personId}`}
      {...{ formId, personId }}
      onBack={leave}
      onRecorded={({ id }) => replace(paths.formRecord(id))}
    />
  );
}

export function FormRecordRoute({ id }: { readonly id: string }) {
  const { leave, replace } = useFormNavigation();
  return (
    <FormRecord
      id={id}
      onDone={leave}
      onFillAgain={(formId, personId) => replace(paths.form(formId), personId)}
    />
  );
}
