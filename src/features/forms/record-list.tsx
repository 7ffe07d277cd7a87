import { useLocation } from 'wouter';
import { FormRow } from '../../blocks/forms-to-sign/form-row';
import { QueryFailure } from '../../blocks/query/loaded';
import { listFormRecords } from '../../contract/form-records';
import { paths } from '../../contract/paths';
import { useQuery } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Stack } from '../../ui/layout';
import { Section } from '../../ui/section';
import { useText } from './text';

/** A section with every form that the client has filled in, for themselves or a dependent. */
export function RecordList() {
  const t = useText();
  const time = useTimeFormat();
  const [, navigate] = useLocation();
  const query = useQuery(listFormRecords, {});
  if (!query.data?.length) return <QueryFailure query={query} />;

  return (
    <Section title={t('records')}>
      <Stack as="ul" gap={2}>
        {query.data.map(({ id, title, patient, screening: { outcome }, createdAt }) => (
          <FormRow
            key={id}
            title={title}
            status={outcome === 'eligible' ? 'signed' : outcome}
            detail={`${patient.name} · ${time(createdAt, 'date')}`}
            onOpen={() => navigate(paths.formRecord(id))}
          />
        ))}
      </Stack>
    </Section>
  );
}
