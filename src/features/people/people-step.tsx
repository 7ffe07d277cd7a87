import { useState } from 'react';
import { isAddOn } from '../../blocks/booking-draft/selection';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { Loaded } from '../../blocks/query/loaded';
import { listPeople, type Person } from '../../contract/people';
import { useClientId } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/field';
import { Icon, plusIcon } from '../../ui/icon';
import { Stack } from '../../ui/layout';
import { labeledOptions } from '../../ui/options';
import { Screen } from '../../ui/screen';
import { AddPersonDialog } from './add-person-dialog';
import { useText } from './text';

/** Asks who has each service: one person for each of its quantity. */
export function PeopleStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const clientId = useClientId() ?? '';
  const people = useQuery(listPeople, {});
  const { lines, entries, enter } = useSelection();
  const [tried, setTried] = useState(false);
  const [adding, setAdding] = useState(false);

  const places = lines.flatMap(({ service, quantity }) =>
    Array.from({ length: quantity }, (_, index) => {
      const serviceName = format.text(service.name);
      return {
        service,
        name: `${service.id}:${index}`,
        label: quantity > 1 ? t('place', { service: serviceName, number: index + 1 }) : serviceName,
        personId: entries.attendees?.[service.id]?.[index] ?? (index === 0 ? clientId : ''),
      };
    }),
  );
  type Place = (typeof places)[number];

  function assign(personFor: (place: Place) => string) {
    const attendees: Record<string, string[]> = {};
    for (const place of places)
      attendees[place.service.id] = [...(attendees[place.service.id] ?? []), personFor(place)];
    enter({ attendees });
    setTried(false);
  }

  function faultOf(place: Place) {
    const theirs = places.filter(({ personId }) => personId === place.personId);
    if (!place.personId) return 'missing';
    if (theirs.find(({ service }) => service === place.service) !== place) return 'twice';
    return theirs.every(({ service }) => isAddOn(service)) ? 'addOnAlone' : undefined;
  }

  const problems = places.flatMap((place) => {
    const fault = faultOf(place);
    return fault ? [{ field: place.name, label: place.label, message: t(fault) }] : [];
  });

  function next() {
    if (problems.length > 0) return setTried(true);
    assign((place) => place.personId);
    onNext();
  }

  /** A new person takes the first empty place or, in a visit for one, the whole visit. */
  function seat(person: Person) {
    const empty = places.find(({ personId }) => !personId);
    const forOne =
      !empty &&
      lines.filter(({ service }) => !isAddOn(service)).length === 1 &&
      lines.length === places.length;
    assign((place) => (place === empty || forOne ? person.id : place.personId));
    setAdding(false);
  }

  return (
    <Screen
      name="people"
      narrow
      title={t('title')}
      lead={t('lead')}
      action={shell('next')}
      onBack={onBack}
      onSubmit={next}
      problems={tried ? problems : []}
    >
      <Loaded query={people} heights={places.map(() => 69)}>
        {(known) => (
          <Stack>
            {places.map((place) => (
              <SelectField
                key={place.name}
                name={place.name}
                label={place.label}
                value={place.personId}
                onChange={({ target }) => assign((each) => (each === place ? target.value : each.personId))}
              >
                <option value="">{t('choose')}</option>
                {labeledOptions(known, ({ firstName, lastName, relation }) =>
                  t(`relation.${relation}`, { name: `${firstName} ${lastName}` }),
                )}
              </SelectField>
            ))}
            <Button css={{ alignSelf: 'flex-start' }} onClick={() => setAdding(true)}>
              <Icon path={plusIcon} size={18} />
              {t('add.title')}
            </Button>
          </Stack>
        )}
      </Loaded>
      {adding && <AddPersonDialog onAdded={seat} onClose={() => setAdding(false)} />}
    </Screen>
  );
}
