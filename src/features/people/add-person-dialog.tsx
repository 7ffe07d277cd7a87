import { useState } from 'react';
import { DateBoxes, readDateBoxes } from '../../blocks/submit/date-boxes';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { addDependent, invitePerson, listPeople, type Person } from '../../contract/people';
import { useLanguage } from '../../runtime/text';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { FieldRow, TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Hint, Row, Stack } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { useText } from './text';

const relations = ['invited', 'dependent'] as const;

interface AddPersonDialogProps {
  readonly dependentOnly?: boolean;
  onAdded(person: Person): void;
  onClose(): void;
}

export function AddPersonDialog({ dependentOnly, onAdded, onClose }: AddPersonDialogProps) {
  const t = useText();
  const language = useLanguage();
  const send = useSend();
  const [relation, setRelation] = useState<(typeof relations)[number]>(
    dependentOnly ? 'dependent' : 'invited',
  );
  const { formFor, field } = useSubmit({
    firstName: t('add.firstName'),
    lastName: t('add.lastName'),
    email: t('add.email'),
    birthDate: t('add.birthDate'),
  });

  async function add(values: Record<string, unknown>) {
    const typed = { ...values, language, birthDate: readDateBoxes(values, 'birthDate') };
    const person = await (relation === 'invited'
      ? send(invitePerson, readForm(invitePerson.input, typed))
      : send(addDependent, readForm(addDependent.input, typed)));
    await refresh(listPeople);
    onAdded(person);
  }

  return (
    <FormDialog title={t('add.title')} onClose={onClose} {...formFor(add)}>
      <Stack gap={2}>
        {!dependentOnly && (
          <Row gap={2} role="radiogroup" aria-label={t('add.who')} css={{ label: { flex: 1 } }}>
            {relations.map((each) => (
              <Pill key={each} name="relation" checked={each === relation} onChange={() => setRelation(each)}>
                {t(`add.${each}`)}
              </Pill>
            ))}
          </Row>
        )}
        <Hint>{t(`add.${relation}Hint`)}</Hint>
      </Stack>
      <FieldRow>
        <TextField {...field('firstName')} autoComplete="off" />
        <TextField {...field('lastName')} autoComplete="off" />
      </FieldRow>
      {relation === 'invited' ? (
        <TextField {...field('email')} type="email" autoComplete="off" spellCheck={false} />
      ) : (
        <DateBoxes {...field('birthDate')} />
      )}
    </FormDialog>
  );
}
