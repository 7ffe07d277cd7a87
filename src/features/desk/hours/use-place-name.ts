import { useText } from '../text';

/** Names a place where a provider has hours. Only facilities have names of their own. */
export function usePlaceName() {
  const t = useText();
  return (id: string, name: string | null | undefined) =>
    name ?? t(id === 'virtual' ? 'consultations.title' : 'callOuts');
}
