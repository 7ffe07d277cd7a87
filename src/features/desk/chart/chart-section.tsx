import { useLocation } from 'wouter';
import { DocumentRows } from '../../../blocks/file/document-rows';
import { FormRow } from '../../../blocks/forms-to-sign/form-row';
import { Loaded } from '../../../blocks/query/loaded';
import { getChart } from '../../../contract/desk/charts';
import { deskPaths } from '../../../contract/desk/paths';
import { useFormat } from '../../../runtime/format';
import { useQuery } from '../../../runtime/use-query';
import { Hint, Stack } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { useText } from '../text';
import { ExclusionList } from './findings';

/** The forms, screening results and documents of a booking, a consultation or a program, for its clinicians. */
export function ChartSection({ bookingId }: { readonly bookingId: string }) {
  const t = useText();
  const format = useFormat();
  const [here, navigate] = useLocation();
  const chart = useQuery(getChart, { bookingId });
  const open = (path: string) => navigate(`${path}?${new URLSearchParams({ back: here })}`);

  const opener = (path: string | null) => (path ? () => open(path) : undefined);

  return (
    <>
      <ExclusionList exclusions={chart.data?.exclusions ?? []} />
      <Section title={t('chart.title')}>
        <Loaded query={chart} heights={[86]}>
          {({ people, documents }) => (
            <>
              {people.length + documents.length === 0 && <Hint>{t('chart.none')}</Hint>}
              {people.map(({ id, name, forms }) => (
                <Stack key={id} as="ul" gap={2}>
                  {forms.map(({ formId, title, status, record, screeningId }) => (
                    <FormRow
                      key={formId}
                      title={format.text(title)}
                      status={status}
                      detail={[
                        ...(people.length > 1 ? [name] : []),
                        ...(record?.screening.findings.map(({ reason }) => reason) ?? []),
                        ...(record?.partsToSign.map((role) => t(`actionItems.kind.${role}ToSign`)) ?? []),
                      ].join(' · ')}
                      onOpen={opener(
                        screeningId
                          ? deskPaths.screening(screeningId)
                          : record && deskPaths.record(bookingId, record.id),
                      )}
                    />
                  ))}
                </Stack>
              ))}
              <DocumentRows documents={documents} onOpen={(id) => open(deskPaths.document(bookingId, id))} />
            </>
          )}
        </Loaded>
      </Section>
    </>
  );
}
