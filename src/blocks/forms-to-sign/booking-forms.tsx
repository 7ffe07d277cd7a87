import { useLocation } from 'wouter';
import { paths } from '../../contract/paths';
import { listBookingForms, type PersonsForms } from '../../contract/required-forms';
import { useClientId } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useQuery } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Hint, Stack } from '../../ui/layout';
import { Section } from '../../ui/section';
import { QueryFailure } from '../query/loaded';
import { FormRow } from './form-row';
import { useText } from './text';

/** Each person's forms for one booking. */
export function PeoplesForms({
  bookingId,
  people,
}: {
  readonly bookingId: string;
  readonly people: readonly PersonsForms[];
}) {
  const t = useText();
  const format = useFormat();
  const calendar = useTimeFormat('UTC');
  const clientId = useClientId();
  const [, navigate] = useLocation();

  function pathOf(
    person: PersonsForms,
    { formId, status, recordId, signFrom }: PersonsForms['forms'][number],
  ) {
    if (status === 'private' || signFrom) return undefined;
    const query = new URLSearchParams({
      booking: bookingId,
      ...(person.id !== clientId && { person: person.id }),
    });
    return `${recordId ? paths.formRecord(recordId) : paths.form(formId)}?${query}`;
  }

  return people.map((person) => (
    <Stack key={person.id} gap={2}>
      {(people.length > 1 || person.id !== clientId) && <Hint>{t('for', { name: person.name })}</Hint>}
      <Stack as="ul" gap={2}>
        {person.forms.map((form) => {
          const path = pathOf(person, form);
          return (
            <FormRow
              key={form.formId}
              title={format.text(form.title)}
              status={form.status}
              detail={form.signFrom && t('signFrom', { day: calendar(Date.parse(form.signFrom), 'day') })}
              onOpen={path ? () => navigate(path) : undefined}
            />
          );
        })}
      </Stack>
    </Stack>
  ));
}

/** A section for a booking's screen. It shows nothing for a booking that needs no form. */
export function BookingForms({ bookingId }: { readonly bookingId: string }) {
  const t = useText();
  const [, navigate] = useLocation();
  const query = useQuery(listBookingForms, { id: bookingId });
  const people = query.data;
  if (!people?.length) return <QueryFailure query={query} />;

  const left = people.flatMap(({ forms }) => forms).filter(({ status }) => status === 'toSign').length;
  const all = (
    <Button look="link" onClick={() => navigate(paths.procedures(bookingId))}>
      {t('procedures')}
    </Button>
  );
  return (
    <Section title={t('title')} action={all}>
      {left > 0 && <p>{t('left', { count: left })}</p>}
      <PeoplesForms bookingId={bookingId} people={people} />
    </Section>
  );
}
