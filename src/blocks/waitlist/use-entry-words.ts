import type { WaitlistEntry } from '../../contract/waitlist';
import { partsOfDay } from '../../domain/parts-of-day';
import { useFormat } from '../../runtime/format';
import { useDay } from '../../runtime/use-day';
import { useText } from './text';

/** What an entry is waiting for, in three short lines. */
export function useEntryWords() {
  const t = useText();
  const format = useFormat();
  const day = useDay();

  return ({ services, facilityName, address, providerName, firstDate, lastDate, parts }: WaitlistEntry) => {
    const days = [...new Set([firstDate, lastDate])].map((date) => day(date, 'shortDay'));
    const isAnyTime = parts.length === partsOfDay.length;
    return {
      what: services
        .map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ` : '') + format.text(name))
        .join(', '),
      where: [facilityName ?? address?.line1 ?? t('callOut'), providerName ?? t('anyProvider')].join(' · '),
      when: [
        days.join(' – '),
        isAnyTime ? t('anyTime') : parts.map((part) => t(`parts.${part}`)).join(', '),
      ].join(' · '),
    };
  };
}
