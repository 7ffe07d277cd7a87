import { useLocation, useSearchParams } from 'wouter';
import { deskPaths } from '../../../contract/desk/paths';

/** Goes back to the page whose chart was opened, which need not be a booking's. */
export function useLeaveChart(otherwise: string) {
  const [, navigate] = useLocation();
  const back = useSearchParams()[0].get('back');
  return () => navigate(back?.startsWith(deskPaths.day) ? back : otherwise);
}
