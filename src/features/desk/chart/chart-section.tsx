import { useLocation } from 'wouter';
import { DocumentRows } from '../../../blocks/file/document-rows';
import { FormRow } from '../../../blocks/forms-to-sign/form-row';
import { Loaded } from '../../../blocks/query/loaded';
import { getChart } from '../../../contract/desk/charts';
import { useFormat } from '../../../runtime/format';
import { useQuery } from '../../../runtime/use-query';
import { Hint, Stack } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { deskPaths } from '../paths';
import { useText } from '../text';

/** A booking's forms, screening results and documents, for its clinicians. */
export function ChartSection({ bookingId }: { readonly bookingId: string }) {
  const t = useText();
  const format = useFormat();
  const [, navigate] = useLocation();

  return (
    <Section title={t('chart.title')}>
      <Loaded query={useQuery(getChart, { bookingId })} heights={[86]}>
        {({ people, documents }) => (
          <>
            {people.length + documents.length === 0 && <Hint>{t('chart.none')}</Hint>}
            {people.map(({ id, name, forms }) => (
              <Stack key={id} as="ul" gap={2}>
                {forms.map(({ formId, title, status, record }) => (
                  <FormRow
                    key={formId}
                    title={format.text(title)}
                    status={status}
                    detail={[
                      ...(people.length > 1 ? [name] : []),
                      ...(record?.screening.findings.map(({ reason }) => reason) ?? []),
                      ...(record?.partsToSign.map((role) => t(`actionItems.kind.${role}ToSign`)) ?? []),
                    ].join(' · ')}
                    onOpen={record ? () => navigate(deskPaths.record(bookingId, record.id)) : undefined}
                  />
                ))}
              </Stack>
            ))}
            <DocumentRows
              documents={documents}
              onOpen={(id) => navigate(deskPaths.document(bookingId, id))}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}
