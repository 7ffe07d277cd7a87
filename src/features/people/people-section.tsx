import { useState } from 'react';
import { Loaded } from '../../blocks/query/loaded';
import { DateBoxes, readDateBoxes } from '../../blocks/submit/date-boxes';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { changeDependent, listPeople, type Person, removePerson } from '../../contract/people';
import { useShellText } from '../../runtime/shell-text';
import { useDay } from '../../runtime/use-day';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { FieldRow, TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { ItemRow } from '../../ui/item-row';
import { Hint, Text } from '../../ui/layout';
import { Section } from '../../ui/section';
import { AddPersonDialog } from './add-person-dialog';
import { useText } from './text';

const nameOf = ({ firstName, lastName }: Person) => `${firstName} ${lastName}`;

/** Those whom the client books for, and the ways to add, correct and remove them. */
export function PeopleSection() {
  const t = useText();
  const shell = useShellText();
  const day = useDay();
  const [dialog, setDialog] = useState<'add' | [job: 'change' | 'remove', person: Person]>();
  const close = () => setDialog(undefined);

  const act = (job: 'change' | 'remove', person: Person) => (
    <Button
      look="link"
      aria-label={`${shell(job)} (${nameOf(person)})`}
      onClick={() => setDialog([job, person])}
    >
      {shell(job)}
    </Button>
  );

  return (
    <Section
      title={t('list.title')}
      action={
        <Button look="link" onClick={() => setDialog('add')}>
          {t('add.title')}
        </Button>
      }
    >
      <Loaded query={useQuery(listPeople, {})} heights={[21]}>
        {([, ...others]) => (
          <>
            {others.length === 0 && <Hint>{t('list.none')}</Hint>}
            {others.map((person) => (
              <ItemRow
                key={person.id}
                title={nameOf(person)}
                hint={
                  person.birthDate ? t('list.dependent', { date: day(person.birthDate) }) : t('list.guest')
                }
              >
                {person.relation === 'dependent' && act('change', person)}
                {act('remove', person)}
              </ItemRow>
            ))}
          </>
        )}
      </Loaded>
      {dialog === 'add' ? (
        <AddPersonDialog onAdded={close} onClose={close} />
      ) : (
        dialog && <PersonDialog job={dialog[0]} person={dialog[1]} onClose={close} />
      )}
    </Section>
  );
}

function PersonDialog({
  job,
  person,
  onClose,
}: {
  job: 'change' | 'remove';
  person: Person;
  onClose(): void;
}) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { id } = person;
  const { formFor, field } = useSubmit({
    firstName: t('add.firstName'),
    lastName: t('add.lastName'),
    birthDate: t('add.birthDate'),
  });

  async function save(values: Record<string, unknown>) {
    const typed = { ...values, id, birthDate: readDateBoxes(values, 'birthDate') };
    await (job === 'remove'
      ? send(removePerson, { id })
      : send(changeDependent, readForm(changeDependent.input, typed)));
    await refresh(listPeople);
    onClose();
  }

  return (
    <FormDialog
      title={nameOf(person)}
      action={shell(job === 'remove' ? 'remove' : 'save')}
      onClose={onClose}
      {...formFor(save)}
    >
      {job === 'remove' ? (
        <Text>{t('list.removal')}</Text>
      ) : (
        <>
          <FieldRow>
            <TextField {...field('firstName')} autoComplete="off" defaultValue={person.firstName} />
            <TextField {...field('lastName')} autoComplete="off" defaultValue={person.lastName} />
          </FieldRow>
          <DateBoxes {...field('birthDate')} defaultValue={person.birthDate ?? undefined} />
        </>
      )}
    </FormDialog>
  );
}
