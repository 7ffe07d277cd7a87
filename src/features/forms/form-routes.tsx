import { useLocation, useSearchParams } from 'wouter';
import { laterPaths } from '../../contract/later-paths';
import { paths } from '../../contract/paths';
import { useGoBack } from '../../runtime/use-go-back';
import { FillForm } from './fill-form';
import { FormRecord } from './form-record';

/** A form leads back to where it was opened: a booking's list, or the route in `back`. */
function useFormNavigation() {
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [query] = useSearchParams();
  const booking = query.get('booking');
  const back = query.get('back');
  const usual = booking ? laterPaths.procedures(booking) : paths.documents;
  return {
    personId: query.get('person') ?? undefined,
    leave: () => goBack(back?.startsWith(paths.home) ? back : usual),
    replace(path: string, person?: string) {
      const kept = new URLSearchParams({
        ...(booking && { booking }),
        ...(back && { back }),
        ...(person && { person }),
      });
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
