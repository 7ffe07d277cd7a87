import { type ComponentType, useState } from 'react';
import { listPeople, type Person } from '../../contract/people';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/field';
import { Stack } from '../../ui/layout';
import { labeledOptions } from '../../ui/options';
import { useText } from './text';
import { useChoices } from './use-choices';

/** Adds a person to the client's list, which another feature does. */
export type AddPerson = ComponentType<{
  dependentOnly: boolean;
  onAdded(person: Person): void;
  onClose(): void;
}>;

/** Chooses between the client and their dependents. Another adult books in their own account. */
export function PatientField({ AddPerson }: { readonly AddPerson: AddPerson }) {
  const t = useText();
  const { personId = '', setPerson } = useChoices();
  const people = useQuery(listPeople, {}).data ?? [];
  const [adding, setAdding] = useState(false);

  return (
    <Stack gap={2}>
      <SelectField
        name="personId"
        label={t('patient.label')}
        hint={personId && t('patient.hint')}
        value={personId}
        onChange={({ target }) => setPerson(target.value || null)}
      >
        <option value="">{t('patient.me')}</option>
        {labeledOptions(
          people.filter(({ relation }) => relation === 'dependent'),
          ({ firstName, lastName }) => `${firstName} ${lastName}`,
        )}
      </SelectField>
      <Button look="link" css={{ alignSelf: 'flex-start' }} onClick={() => setAdding(true)}>
        {t('patient.add')}
      </Button>
      {adding && (
        <AddPerson
          dependentOnly
          onAdded={({ id }) => {
            setPerson(id);
            setAdding(false);
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </Stack>
  );
}
