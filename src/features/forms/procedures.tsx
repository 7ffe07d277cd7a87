import { PeoplesForms } from '../../blocks/forms-to-sign/booking-forms';
import { Loaded } from '../../blocks/query/loaded';
import { paths } from '../../contract/paths';
import { listBookingForms } from '../../contract/required-forms';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';
import { EmptyState } from '../../ui/empty-state';
import { noteIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';

/** The forms of one booking. */
export function Procedures({ id }: { readonly id: string }) {
  const t = useText();
  const goBack = useGoBack();
  return (
    <Loaded query={useQuery(listBookingForms, { id })} screen heights={[56, 86, 86]}>
      {(people) => (
        <Screen
          name="procedures"
          title={t('procedures.title')}
          lead={people.length > 0 && t('procedures.lead')}
          onBack={() => goBack(paths.appointment(id))}
        >
          {people.length === 0 && (
            <EmptyState icon={noteIcon} title={t('procedures.none.title')} text={t('procedures.none.text')} />
          )}
          <PeoplesForms bookingId={id} people={people} />
        </Screen>
      )}
    </Loaded>
  );
}
