import { useLocation } from 'wouter';
import { laterPaths } from '../../contract/later-paths';
import { paths } from '../../contract/paths';
import { listBookingForms, type PersonsForms } from '../../contract/required-forms';
import { useClientId } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useDay } from '../../runtime/use-day';
import { useQuery } from '../../runtime/use-query';
import { Hint, Stack } from '../../ui/layout';
import { Section } from '../../ui/section';
import { GoButton } from '../navigation/go-button';
import { QueryFailure } from '../query/loaded';
import { FormRow } from './form-row';
import { useText } from './text';

type Form = PersonsForms['forms'][number];

function pathOf(form: Form, bookingId: string, person: PersonsForms, clientId: string | undefined) {
  if (form.status === 'private' || form.signFrom) return undefined;
  const query = new URLSearchParams({
    booking: bookingId,
    ...(person.id !== clientId && { person: person.id }),
  });
  return `${form.recordId ? paths.formRecord(form.recordId) : paths.form(form.formId)}?${query}`;
}

/** A screen's main button, for a booking with forms that the client can sign now. */
export function useFormsToSign(bookingId: string) {
  const t = useText();
  const clientId = useClientId();
  const [, navigate] = useLocation();
  const people = useQuery(listBookingForms, { id: bookingId }).data ?? [];
  const toSign = people.flatMap((person) =>
    person.forms.flatMap(
      (form) => (form.status === 'toSign' && pathOf(form, bookingId, person, clientId)) || [],
    ),
  );
  const [first] = toSign;
  return first ? { label: t('sign', { count: toSign.length }), go: () => navigate(first) } : undefined;
}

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
  const day = useDay();
  const clientId = useClientId();
  const [, navigate] = useLocation();

  return people.map((person) => (
    <Stack key={person.id} gap={2}>
      {(people.length > 1 || person.id !== clientId) && <Hint>{t('for', { name: person.name })}</Hint>}
      <Stack as="ul" gap={2}>
        {person.forms.map((form) => {
          const path = pathOf(form, bookingId, person, clientId);
          return (
            <FormRow
              key={form.formId}
              title={format.text(form.title)}
              status={form.status}
              detail={form.signFrom && t('signFrom', { day: day(form.signFrom, 'day') })}
              onOpen={path ? () => navigate(path) : undefined}
            />
          );
        })}
      </Stack>
    </Stack>
  ));
}

/** A section for a booking's screen. It shows nothing for a booking that needs no form. */
export function BookingForms({
  bookingId,
  hideSigned,
}: {
  readonly bookingId: string;
  readonly hideSigned?: boolean;
}) {
  const t = useText();
  const query = useQuery(listBookingForms, { id: bookingId });
  const people = query.data;
  if (!people?.length) return <QueryFailure query={query} />;

  const left = people.flatMap(({ forms }) => forms).filter(({ status }) => status === 'toSign').length;
  const shown = people
    .map((person) => ({
      ...person,
      forms: person.forms.filter(({ status }) => !hideSigned || status !== 'signed'),
    }))
    .filter(({ forms }) => forms.length > 0);
  const all = (
    <GoButton look="link" to={laterPaths.procedures(bookingId)}>
      {t('procedures')}
    </GoButton>
  );
  return (
    <Section title={t('title')} action={all}>
      {left > 0 && <p>{t('left', { count: left })}</p>}
      <PeoplesForms bookingId={bookingId} people={shown} />
    </Section>
  );
}
