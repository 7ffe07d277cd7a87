import { listConsultations } from '../../contract/consultations';
import { useWidget } from '../../runtime/context';
import { useQuery } from '../../runtime/use-query';

/**
 * My appointments opens on visits, and a client who looked no further would miss their call. Those to come are
 * listed first, so one page has them. If the call fails, their own tab says so.
 */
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
