import { useLocation } from 'wouter';
import { ConsultationRow } from '../../blocks/consultation/consultation-row';
import type { ConsultationSummary } from '../../contract/consultation-shapes';
import { listConsultations } from '../../contract/consultations';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost, useWidget } from '../../runtime/context';
import { useQuery } from '../../runtime/use-query';
import { Stack } from '../../ui/layout';
import { useText } from './text';

/** Those to come are listed first, so one page has them. If the call fails, their own tab says so. */
export function useComingConsultations() {
  const { hasVirtual, hasConsultations } = useWidget();
  const query = useQuery(
    listConsultations,
    hasVirtual || hasConsultations ? { page: 1, pageSize: 10 } : null,
  );
  const all = query.data?.consultations ?? [];
  return {
    loading: query.loading,
    coming: all.filter(({ status }) => ['confirming', 'scheduled', 'pending'].includes(status)),
  };
}

/** My appointments opens on visits, and a client who looked no further would miss their call. */
export function ComingConsultations({ coming }: { readonly coming: readonly ConsultationSummary[] }) {
  const t = useText();
  const { code } = useHost();
  const [, navigate] = useLocation();
  if (coming.length === 0) return null;
  return (
    <Stack as="ul" gap={3} aria-label={t('consultations')}>
      {coming.map((each) => (
        <li key={each.id}>
          <ConsultationRow
            consultation={each}
            onOpen={() => navigate(virtualPaths.consultation(code, each))}
          />
        </li>
      ))}
    </Stack>
  );
}
