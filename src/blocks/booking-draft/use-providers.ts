import { listProviders, type VisitRequest } from '../../contract/availability';
import { useQuery } from '../../runtime/use-query';

/** Everyone who could give this visit, whoever is chosen now, and the zone of the place. */
export const useProviders = (visit: VisitRequest | null) =>
  useQuery(listProviders, visit && { visit: { ...visit, providerId: undefined, people: 1 } });
