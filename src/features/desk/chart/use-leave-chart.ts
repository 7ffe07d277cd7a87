import { useSearchParams } from 'wouter';
import { deskPaths } from '../../../contract/desk/paths';
import { useGoBack } from '../../../runtime/use-go-back';

/** Goes back to the page whose chart was opened, which need not be a booking's. */
export function useLeaveChart(otherwise: string) {
  const goBack = useGoBack();
  const back = useSearchParams()[0].get('back');
  return () => goBack(back?.startsWith(deskPaths.day) ? back : otherwise);
}
