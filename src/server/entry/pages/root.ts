import { deskPaths } from '../../../contract/desk/paths';
import { paths } from '../../../contract/paths';
import type { Business, Catalog } from '../../../domain/catalog/business-file';

const takesBookings = ({ status, services, consultations, providers }: Business) =>
  status === 'live' && providers.length > 0 && services.length + consultations.length > 0;

/** Where the server's bare address leads. Businesses with no parent brand are not listed to the public. */
export function rootPath({ organization, businesses }: Catalog): string {
  const [open] = businesses.filter(takesBookings);
  if (open && businesses.length === 1) return paths.business(open.code);
  return open && organization ? paths.statePicker(organization.code) : deskPaths.day;
}
