import { useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { DateBoxes, readDateBoxes } from '../../../blocks/submit/date-boxes';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { correctBirthDate, type DeskClient, getDeskClient } from '../../../contract/desk/clients';
import { deskPaths } from '../../../contract/desk/paths';
import { may } from '../../../domain/permissions';
import { useShellText } from '../../../runtime/shell-text';
import { useGoBack } from '../../../runtime/use-go-back';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { useTimeFormat } from '../../../runtime/use-time-format';
import { Button } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { ClientExclusions } from '../chart/findings';
import { useDesk } from '../context';
import { Halves } from '../halves';
import { ClientPrograms } from '../programs/client-programs';
import { useText } from '../text';
import { ClientProfile } from './client-profile';
import { ContactLines } from './contact-lines';
import { FoundBookings } from './found-bookings';
import { MembershipSection } from './membership-section';

type Person = DeskClient['people'][number];

export function ClientScreen({ id }: { readonly id: string }) {
  const t = useText();
  const calendar = useTimeFormat('UTC');
  const mayChange = may(useDesk().staff, 'bookings.change');
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [correcting, setCorrecting] = useState<Person>();

  return (
    <Loaded query={useQuery(getDeskClient, { id })} screen heights={[56, 120, 92]}>
      {(client) => (
        <Screen
          name="client"
          title={client.name}
          action={mayChange && t('book.title')}
          onBack={() => goBack(deskPaths.search)}
          onSubmit={() => navigate(deskPaths.bookFor(id))}
        >
          <Halves>
            <Section title={t('client.contact')}>
              <ContactLines client={client} />
              <ClientProfile id={id} name={client.name} />
            </Section>
            <Section title={t('client.people')}>
              {client.people.map((person) => (
                <Row key={person.id} spread wraps>
                  <Stack gap={0}>
                    {person.name}
                    <Hint>
                      {t(`client.relation.${person.relation}`)}
                      {person.birthDate &&
                        ` · ${t('client.born', { date: calendar(Date.parse(person.birthDate), 'date') })}`}
                    </Hint>
                  </Stack>
                  {mayChange && person.relation !== 'invited' && (
                    <Button
                      look="link"
                      aria-label={`${t('client.correct')} (${person.name})`}
                      onClick={() => setCorrecting(person)}
                    >
                      {t('client.correct')}
                    </Button>
                  )}
                </Row>
              ))}
            </Section>
          </Halves>
          <ClientExclusions clientId={id} />
          <MembershipSection clientId={id} />
          <ClientPrograms clientId={id} />
          <FoundBookings clientId={id} />
          {correcting && (
            <BirthDateDialog clientId={id} person={correcting} onClose={() => setCorrecting(undefined)} />
          )}
        </Screen>
      )}
    </Loaded>
  );
}

function BirthDateDialog({
  clientId,
  person,
  onClose,
}: {
  clientId: string;
  person: Person;
  onClose(): void;
}) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { run, form, field } = useSubmit({ birthDate: t('fields.birthDate') });

  const save = (values: Record<string, unknown>) =>
    run(async () => {
      const input = { clientId, personId: person.id, birthDate: readDateBoxes(values, 'birthDate') };
      await send(correctBirthDate, readForm(correctBirthDate.input, input));
      await refresh(getDeskClient);
      onClose();
    });

  return (
    <FormDialog
      title={person.name}
      action={shell('save')}
      dismiss={shell('cancel')}
      onClose={onClose}
      onSubmit={save}
      {...form}
    >
      <DateBoxes
        {...field('birthDate')}
        hint={t('client.correctHint')}
        defaultValue={person.birthDate ?? undefined}
      />
    </FormDialog>
  );
}
