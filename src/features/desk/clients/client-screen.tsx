import { useState } from 'react';
import { useLocation, useSearch } from 'wouter';
import { GoButton } from '../../../blocks/navigation/go-button';
import { DateBoxes, readDateBoxes } from '../../../blocks/submit/date-boxes';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { correctBirthDate, type DeskClient, getDeskClient } from '../../../contract/desk/clients';
import { deskPaths } from '../../../contract/desk/paths';
import { may } from '../../../domain/permissions';
import { useShellText } from '../../../runtime/shell-text';
import { useDay } from '../../../runtime/use-day';
import { useGoBack } from '../../../runtime/use-go-back';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { ClientExclusions } from '../chart/findings';
import { useDesk } from '../context';
import { Halves } from '../halves';
import { MessagesSection } from '../messages/messages-section';
import { ClientPrograms } from '../programs/client-programs';
import { PurchasesSection } from '../shop/purchases-section';
import { useText } from '../text';
import { ClientProfile } from './client-profile';
import { ContactLines } from './contact-lines';
import { CorrectClientDialog } from './correct-client-dialog';
import { ErasedClient } from './erase-screen';
import { FoundBookings } from './found-bookings';
import { LoadedClient } from './loaded-client';
import { MembershipSection } from './membership-section';
import { NotesSection } from './notes-section';
import { useClientText } from './text';

type Person = DeskClient['people'][number];

export function ClientScreen({ id }: { readonly id: string }) {
  const t = useText();
  const day = useDay();
  const words = useClientText();
  const { staff } = useDesk();
  const mayChange = may(staff, 'bookings.change');
  const isJustMerged = useSearch() === 'merged';
  const [isEditing, setEditing] = useState(false);
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [correcting, setCorrecting] = useState<Person>();

  return (
    <LoadedClient id={id} heights={[56, 120, 92]}>
      {(client) =>
        client.erasedAt ? (
          <ErasedClient client={client} erasedAt={client.erasedAt} />
        ) : (
          <Screen
            name="client"
            title={client.name}
            action={mayChange && t('book.title')}
            onBack={() => goBack(deskPaths.clients)}
            onSubmit={() => navigate(deskPaths.bookFor(id))}
          >
            {isJustMerged && <Notice tone="accent">{words('merge.done')}</Notice>}
            <Halves>
              <Section
                title={t('client.contact')}
                action={
                  mayChange && (
                    <Button look="link" onClick={() => setEditing(true)}>
                      {words('correct')}
                    </Button>
                  )
                }
              >
                <ContactLines client={client} />
                {client.sharesEmail && <Hint>{words('email.shared')}</Hint>}
                <ClientProfile id={id} name={client.name} />
              </Section>
              <Section title={t('client.people')}>
                {client.people.map((person) => (
                  <Row key={person.id} spread wraps>
                    <Stack gap={0}>
                      {person.name}
                      <Hint>
                        {t(`client.relation.${person.relation}`)}
                        {person.birthDate && ` · ${t('client.born', { date: day(person.birthDate) })}`}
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
            <NotesSection clientId={id} />
            <ClientExclusions clientId={id} />
            <MembershipSection clientId={id} />
            <PurchasesSection client={client} />
            <ClientPrograms clientId={id} />
            <FoundBookings clientId={id} />
            <MessagesSection clientId={id} />
            {may(staff, 'clients.manage') && (
              <Section title={words('record')}>
                <Row gap={2} wraps>
                  <GoButton to={deskPaths.mergeClient(id)}>{words('merge.open')}</GoButton>
                  <GoButton to={deskPaths.eraseClient(id)}>{words('erase.open')}</GoButton>
                </Row>
              </Section>
            )}
            {isEditing && <CorrectClientDialog client={client} onClose={() => setEditing(false)} />}
            {correcting && (
              <BirthDateDialog clientId={id} person={correcting} onClose={() => setCorrecting(undefined)} />
            )}
          </Screen>
        )
      }
    </LoadedClient>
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
  const { formFor, field } = useSubmit({ birthDate: t('fields.birthDate') });

  async function save(values: Record<string, unknown>) {
    const input = { clientId, personId: person.id, birthDate: readDateBoxes(values, 'birthDate') };
    await send(correctBirthDate, readForm(correctBirthDate.input, input));
    await refresh(getDeskClient);
    onClose();
  }

  return (
    <FormDialog title={person.name} action={shell('save')} onClose={onClose} {...formFor(save)}>
      <DateBoxes
        {...field('birthDate')}
        hint={t('client.correctHint')}
        defaultValue={person.birthDate ?? undefined}
      />
    </FormDialog>
  );
}
