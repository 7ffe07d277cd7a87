import { useText } from './text';

export function useAddressLabels() {
  const t = useText();
  return { line1: t('line1'), line2: t('line2'), city: t('city'), state: t('state'), zip: t('zip') };
}
